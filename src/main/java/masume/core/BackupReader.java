package masume.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;

/** Reads a backup an entry at a time, and unwraps no more of its text than that needs. */
public final class BackupReader implements Work {
    /** Four times what a world of the largest file has. */
    private static final int MOST_ENTRIES = 300_000;

    /** Twice the longest value that a browser stores. */
    private static final int LONGEST_ENTRY_BYTES = 10 << 20;

    private static final int LONGEST_NUMBER_BYTES = 5;

    private final Backup backup = new Backup(new LinkedHashMap<>(), new LinkedHashMap<>());
    private final EnvelopeReader envelope;
    private ByteReader in = new ByteReader(new byte[0]);
    private int sectionsBegun;
    private int entriesLeft;

    public BackupReader(CharSequence file) {
        envelope = new Envelope(Backup.KIND, Backup.VERSION).reader(file);
    }

    /** The work must be done. */
    public Backup backup() {
        return backup;
    }

    @Override
    public boolean step() {
        if (entriesLeft > 0) {
            entriesLeft--;
            (sectionsBegun == 1 ? backup.stored() : backup.worlds()).put(text(), text());
        } else if (sectionsBegun++ < 2) {
            entriesLeft = number(MOST_ENTRIES);
        } else {
            withAtLeast(1).end();
            return false;
        }
        return true;
    }

    private int number(int most) {
        return withAtLeast(LONGEST_NUMBER_BYTES).number(0, most);
    }

    private String text() {
        int length = number(LONGEST_ENTRY_BYTES);
        return new String(withAtLeast(length).raw(length), UTF_8);
    }

    /** Fewer bytes only where the file ends. */
    private ByteReader withAtLeast(int bytes) {
        if (in.remaining() < bytes) {
            var joined = new ByteWriter().raw(in.rest());
            while (joined.size() < bytes && envelope.hasMore()) {
                joined.raw(envelope.nextPart());
            }
            in = new ByteReader(joined.toBytes());
        }
        return in;
    }

    @Override
    public int percent() {
        return envelope.percent();
    }
}
