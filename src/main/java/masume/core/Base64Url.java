package masume.core;

import java.util.Arrays;

/** Bytes as text that survives a URL, without padding (RFC 4648, section 5). */
public final class Base64Url {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private static final byte[] VALUES = new byte[128];

    static {
        Arrays.fill(VALUES, (byte) -1);
        for (int value = 0; value < DIGITS.length(); value++) {
            VALUES[DIGITS.charAt(value)] = (byte) value;
        }
    }

    private Base64Url() {}

    public static String encode(byte[] bytes) {
        char[] text = new char[(bytes.length * 4 + 2) / 3];
        int length = 0;
        int buffer = 0;
        int bits = 0;
        for (byte value : bytes) {
            buffer = buffer << 8 | (value & 0xff);
            for (bits += 8; bits >= 6; bits -= 6) {
                text[length++] = DIGITS.charAt(buffer >> (bits - 6) & 63);
            }
        }
        if (bits > 0) {
            text[length++] = DIGITS.charAt(buffer << (6 - bits) & 63);
        }
        return new String(text);
    }

    public static byte[] decode(String text) {
        byte[] bytes = new byte[text.length() * 3 / 4];
        int length = 0;
        int buffer = 0;
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) < VALUES.length ? VALUES[text.charAt(i)] : -1;
            Refusal.checkIntact(digit >= 0);
            buffer = buffer << 6 | digit;
            bits += 6;
            if (bits >= 8) {
                bits -= 8;
                bytes[length++] = (byte) (buffer >> bits);
            }
        }
        return bytes;
    }
}
