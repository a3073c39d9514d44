package masume.core;

/**
 * Wraps stored and shared data as {@code <kind><version>.<base64url of the bytes and their CRC-32>}, so that what is
 * damaged, cut off, of another kind or from a later release is told apart before it is read.
 */
public final class Envelope {
    private static final int CHECKSUM_BYTES = 4;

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

    public Envelope(String kind, int version) {
        this.kind = kind;
        this.version = version;
    }

    public String seal(ByteWriter content) {
        byte[] bytes = content.toBytes();
        var sealed = new ByteWriter().raw(bytes);
        int checksum = crc32(bytes);
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            sealed.octet(checksum >> (8 * i));
        }
        return kind + version + "." + Base64Url.encode(sealed.toBytes());
    }

    public ByteReader open(String text) {
        int dot = text.indexOf('.');
        if (!text.startsWith(kind)) {
            throw new Refusal("data.foreign");
        }
        Refusal.unless(dot > kind.length());
        checkVersion(text.substring(kind.length(), dot), version);
        var sealed = new ByteReader(Base64Url.decode(Typed.trim(text.substring(dot + 1))));
        byte[] bytes = sealed.raw(sealed.remaining() - CHECKSUM_BYTES);
        int checksum = 0;
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            checksum |= sealed.octet() << (8 * i);
        }
        Refusal.unless(checksum == crc32(bytes));
        return new ByteReader(bytes);
    }

    /** Refuses any version but the known one, and says so if it is a later one. */
    public static void checkVersion(String written, int known) {
        int found = Typed.integer(written);
        if (found > known) {
            throw new Refusal("data.newer");
        }
        Refusal.unless(found == known);
    }

    static int crc32(byte[] bytes) {
        int crc = -1;
        for (byte value : bytes) {
            crc = (crc >>> 8) ^ CRC_OF_BYTE[(crc ^ value) & 0xff];
        }
        return ~crc;
    }
}
