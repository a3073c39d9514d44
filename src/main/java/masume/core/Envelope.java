package masume.core;

import java.util.Arrays;
import java.util.function.Function;

/**
 * Wraps stored and shared data as {@code <kind><version>.<base64url of the bytes and their CRC-32>}, so that what is
 * damaged, cut off, of another kind or from a later release is told apart before it is read.
 */
public final class Envelope {
    static final int CHECKSUM_BYTES = 4;

    private static final int[] CRC_OF_BYTE = new int[256];

    static {
        for (int value = 0; value < CRC_OF_BYTE.length; value++) {
            int crc = value;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
            }
            CRC_OF_BYTE[value] = crc;
        }
    }

    private final String kind;
    private final int version;

    /** The version is the one that is written. */
    public Envelope(String kind, int version) {
        this.kind = kind;
        this.version = version;
    }

    public String seal(ByteWriter content) {
        byte[] bytes = content.toBytes();
        byte[] sealed = Arrays.copyOf(bytes, bytes.length + CHECKSUM_BYTES);
        int checksum = crc32(bytes);
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            sealed[bytes.length + i] = (byte) (checksum >> (8 * i));
        }
        return kind + version + "." + Base64Url.encode(sealed);
    }

    /** Takes a reader for each version, from 1 on. The one that is picked must use up the bytes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final <T> T open(String text, Function<ByteReader, T>... readers) {
        var unsealing = new Unsealing(text, kind, readers.length);
        unsealing.finish();
        return unsealing.read(readers);
    }

    /** For a text that may be too long to open in one go. */
    public Unsealing unseal(CharSequence text) {
        return new Unsealing(text, kind, version);
    }

    static int crc32(byte[] bytes) {
        return crc32(0, bytes);
    }

    /** Goes on from the checksum of the bytes before these. */
    static int crc32(int before, byte[] bytes) {
        int crc = ~before;
        for (byte value : bytes) {
            crc = (crc >>> 8) ^ CRC_OF_BYTE[(crc ^ value) & 0xff];
        }
        return ~crc;
    }
}
