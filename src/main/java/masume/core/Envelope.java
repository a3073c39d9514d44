package masume.core;

import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * Wraps stored and shared data as {@code <kind><version>.<base64url of the bytes and their CRC-32>}, so that what is
 * damaged, cut off, of another kind or from a later release is told apart before it is read.
 */
public final class Envelope {
    static final int CHECKSUM_BYTES = 4;

    private final String kind;
    private final int version;

    /** The version is the one that is written. */
    public Envelope(String kind, int version) {
        this.kind = kind;
        this.version = version;
    }

    public String wrap(ByteWriter content) {
        byte[] bytes = content.toBytes();
        var checksum = new CRC32();
        checksum.update(bytes);
        return kind + version + "."
                + withChecksum(new ByteWriter().raw(bytes), checksum).toBase64();
    }

    /** Appends it, lowest byte first. */
    static ByteWriter withChecksum(ByteWriter out, CRC32 checksum) {
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            out.octet((int) checksum.getValue() >> (8 * i));
        }
        return out;
    }

    /** Takes a reader for each version, from 1 on. The one that is picked must use up the bytes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final <T> T open(String text, Function<ByteReader, T>... readers) {
        var reader = new EnvelopeReader(text, kind, readers.length);
        reader.finish();
        return reader.read(readers);
    }

    /** For a text that may be too long to open in one go. */
    public EnvelopeReader reader(CharSequence text) {
        return new EnvelopeReader(text, kind, version);
    }
}
