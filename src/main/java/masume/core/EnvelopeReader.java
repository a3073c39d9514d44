package masume.core;

import java.util.function.Function;
import java.util.zip.CRC32;

/** Takes the bytes out of an {@link Envelope}, a part at a time. A short text takes one step. */
public final class EnvelopeReader implements Work {
    /** A whole number of Base64 groups. */
    private static final int PART_CHARS = 65_536;

    /** How far from either end the label, and stray spaces, are looked for. */
    private static final int EDGE_CHARS = 1000;

    private final CharSequence text;
    private final String version;
    private final int end;
    private final int length;
    private final ByteWriter bytes = new ByteWriter();
    private final CRC32 checksum = new CRC32();
    private int position;
    private int filled;

    private int statedChecksum;

    /** A text of another kind, or of a later version, is refused at once. */
    EnvelopeReader(CharSequence text, String kind, int latest) {
        this.text = text;
        String head = text.subSequence(0, Math.min(text.length(), EDGE_CHARS)).toString();
        if (!TextInput.trim(head).startsWith(kind)) {
            throw new Refusal("data.foreign");
        }
        position = head.indexOf('.') + 1;
        Refusal.checkIntact(position > 0);
        version = head.substring(head.indexOf(kind) + kind.length(), position - 1);
        Versions.check(version, latest);
        int last = text.length();
        while (last > Math.max(position, text.length() - EDGE_CHARS) && TextInput.isSpace(text.charAt(last - 1))) {
            last--;
        }
        end = last;
        length = (end - position) * 3 / 4 - Envelope.CHECKSUM_BYTES;
        Refusal.checkIntact(length >= 0);
    }

    @Override
    public boolean step() {
        if (hasMore()) {
            bytes.raw(nextPart());
        }
        return hasMore();
    }

    boolean hasMore() {
        return position < end;
    }

    /** For a reader that keeps no copy of it all. A wrong checksum is found only with the last part. */
    byte[] nextPart() {
        int next = Math.min(end, position + PART_CHARS);
        var part = ByteReader.ofBase64(text.subSequence(position, next).toString());
        position = next;
        byte[] content = part.raw(Math.min(part.remaining(), length - filled));
        filled += content.length;
        checksum.update(content);
        while (part.remaining() > 0) {
            statedChecksum = statedChecksum >>> 8 | part.octet() << 24;
        }
        Refusal.checkIntact(hasMore() || (int) checksum.getValue() == statedChecksum);
        return content;
    }

    @Override
    public int percent() {
        return (int) (100.0 * filled / (length + 1));
    }

    /** The work must be done. For a format with one version, that is read in steps too. */
    public ByteReader content() {
        return new ByteReader(bytes.toBytes());
    }

    /** The work must be done. Takes a reader for each version, from 1 on. The one that is picked must use up the bytes. */
    @SafeVarargs
    public final <T> T read(Function<ByteReader, T>... readers) {
        ByteReader content = content();
        T value = Versions.readerFor(version, readers).apply(content);
        content.end();
        return value;
    }
}
