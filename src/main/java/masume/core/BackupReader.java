package masume.core;

import java.util.LinkedHashMap;

/** Reads a backup a little at a time: first its text into bytes, and then, if the checksum holds, the entries. */
public final class BackupReader implements Work {
    /** A whole number of Base64 groups. */
    private static final int PART_CHARS = 65_536;

    private static final int EDGE_CHARS = 1000;

    /** Four times what a world of the largest file has, and twice the longest value that a browser stores. */
    private static final int MOST_ENTRIES = 300_000;

    private static final int LONGEST_ENTRY_BYTES = 10 << 20;

    private final Backup backup = new Backup(new LinkedHashMap<>(), new LinkedHashMap<>());
    private final CharSequence file;
    private final int end;
    private final byte[] bytes;
    private final ByteReader in;
    private int position;
    private int filled;
    private int checksum;
    private int sealedWith;
    private int sectionsBegun;
    private int entriesLeft;

    /** A file of another kind or version is refused at once. */
    public BackupReader(CharSequence file) {
        this.file = file;
        String head = file.subSequence(0, Math.min(file.length(), EDGE_CHARS)).toString();
        if (!TextInput.trim(head).startsWith(Backup.KIND)) {
            throw new Refusal("data.foreign");
        }
        position = head.indexOf('.') + 1;
        Refusal.checkIntact(position > 0);
        Versions.check(head.substring(head.indexOf(Backup.KIND) + Backup.KIND.length(), position - 1), Backup.VERSION);
        int last = file.length();
        while (last > Math.max(position, file.length() - EDGE_CHARS) && TextInput.isSpace(file.charAt(last - 1))) {
            last--;
        }
        end = last;
        int length = (end - position) * 3 / 4 - Envelope.CHECKSUM_BYTES;
        Refusal.checkIntact(length >= 0);
        bytes = new byte[length];
        in = new ByteReader(bytes);
    }

    /** The work must be done. */
    public Backup backup() {
        return backup;
    }

    @Override
    public boolean step() {
        if (position < end) {
            decodePart();
        } else if (entriesLeft > 0) {
            entriesLeft--;
            (sectionsBegun == 1 ? backup.stored() : backup.worlds()).put(text(), text());
        } else if (sectionsBegun++ < 2) {
            Refusal.checkIntact(checksum == sealedWith);
            entriesLeft = in.number(0, MOST_ENTRIES);
        } else {
            in.end();
            return false;
        }
        return true;
    }

    private void decodePart() {
        int next = Math.min(end, position + PART_CHARS);
        var part =
                new ByteReader(Base64Url.decode(file.subSequence(position, next).toString()));
        position = next;
        byte[] content = part.raw(Math.min(part.remaining(), bytes.length - filled));
        System.arraycopy(content, 0, bytes, filled, content.length);
        filled += content.length;
        checksum = Envelope.crc32(checksum, content);
        while (part.remaining() > 0) {
            sealedWith = sealedWith >>> 8 | part.octet() << 24;
        }
    }

    private String text() {
        return Utf8.decode(in.raw(in.number(0, LONGEST_ENTRY_BYTES)));
    }

    @Override
    public int percent() {
        return (int) (50.0 * (filled + bytes.length - in.remaining()) / (bytes.length + 1));
    }
}
