package masume.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;

/** Builds the bytes that a {@link ByteReader} reads. */
public final class ByteWriter {
    private static final int CHARS_PER_PART = 500;

    private byte[] bytes = new byte[32];
    private int size;

    public ByteWriter octet(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, size * 2);
        }
        bytes[size++] = (byte) value;
        return this;
    }

    public ByteWriter flag(boolean value) {
        return octet(value ? 1 : 0);
    }

    /** Seven bits to a byte, lowest first; the top bit says that more follow. */
    public ByteWriter number(int value) {
        int rest = value;
        while ((rest & ~0x7f) != 0) {
            octet((rest & 0x7f) | 0x80);
            rest >>>= 7;
        }
        return octet(rest);
    }

    /** Interleaves negative and positive numbers, so that small ones of either sign stay short. */
    public ByteWriter signed(int value) {
        return number(value << 1 ^ value >> 31);
    }

    public ByteWriter raw(byte[] values) {
        if (size + values.length > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size + values.length);
        }
        System.arraycopy(values, 0, bytes, size, values.length);
        size += values.length;
        return this;
    }

    public ByteWriter text(String value) {
        byte[] encoded = utf8(value);
        return number(encoded.length).raw(encoded);
    }

    /** In place of {@code getBytes}: TeaVM's loses an emoji that lies across the end of its buffer, so it gets short parts. */
    public static byte[] utf8(String text) {
        var out = new ByteWriter();
        int end;
        for (int start = 0; start < text.length(); start = end) {
            end = Math.min(text.length(), start + CHARS_PER_PART);
            if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
                end--;
            }
            out.raw(text.substring(start, end).getBytes(UTF_8));
        }
        return out.toBytes();
    }

    int size() {
        return size;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** As text that survives a URL (RFC 4648, section 5), without padding. */
    public String toBase64() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(toBytes());
    }
}
