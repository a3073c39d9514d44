package masume.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;

/** Reads untrusted bytes. It checks every bound itself, because the JavaScript build has no runtime checks. */
public final class ByteReader {
    private final byte[] bytes;
    private int position;

    public ByteReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Reads what {@link ByteWriter#toBase64} wrote. TeaVM's decoder refuses nothing, so the text is checked first. */
    public static ByteReader ofBase64(String text) {
        Refusal.checkIntact(text.length() % 4 != 1);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            Refusal.checkIntact(
                    (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_');
        }
        return new ByteReader(Base64.getUrlDecoder().decode(text));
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

    /** A count or a length that may be true and still too large. The refusal is given the limit, in its unit. */
    public int upTo(int limit, String refusal, int unit) {
        int value = number(0, Integer.MAX_VALUE);
        if (value > limit) {
            throw new Refusal(refusal, limit / unit);
        }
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

    public byte[] rest() {
        return raw(remaining());
    }

    public String text() {
        return new String(raw(count()), UTF_8);
    }

    public void end() {
        Refusal.checkIntact(remaining() == 0);
    }
}
