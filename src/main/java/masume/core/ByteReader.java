package masume.core;

/** Reads untrusted bytes. It checks every bound itself, because the JavaScript build has no runtime checks. */
public final class ByteReader {
    private final byte[] bytes;
    private int position;

    public ByteReader(byte[] bytes) {
        this.bytes = bytes;
    }

    public int remaining() {
        return bytes.length - position;
    }

    public int octet() {
        Refusal.checkIntact(position < bytes.length);
        return bytes[position++] & 0xff;
    }

    public boolean flag() {
        return number(0, 1) == 1;
    }

    public int number() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            int octet = octet();
            Refusal.checkIntact(shift < 28 || octet < 16);
            value |= (octet & 0x7f) << shift;
            if (octet < 0x80) {
                return value;
            }
        }
    }

    public int number(int min, int max) {
        int value = number();
        Refusal.checkIntact(value >= min && value <= max);
        return value;
    }

    public int signed() {
        int value = number();
        return value >>> 1 ^ -(value & 1);
    }

    /** The length of a list, which cannot exceed the bytes that are left to hold it. */
    public int count() {
        int count = number();
        Refusal.checkIntact(count >= 0 && count <= remaining());
        return count;
    }

    public <T> T oneOf(T[] choices) {
        return choices[number(0, choices.length - 1)];
    }

    public byte[] raw(int length) {
        Refusal.checkIntact(length >= 0 && length <= remaining());
        byte[] values = new byte[length];
        System.arraycopy(bytes, position, values, 0, length);
        position += length;
        return values;
    }

    public String text() {
        return Utf8.decode(raw(count()));
    }

    public void end() {
        Refusal.checkIntact(remaining() == 0);
    }
}
