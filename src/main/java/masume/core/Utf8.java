package masume.core;

/** UTF-8 without {@code java.nio.charset}, which would add about 5 KB to every page. */
public final class Utf8 {
    private static final char REPLACEMENT = 0xfffd;

    private Utf8() {}

    public static byte[] encode(String text) {
        var out = new ByteWriter();
        for (int i = 0; i < text.length(); i++) {
            int point = text.codePointAt(i);
            if (point < 0x80) {
                out.octet(point);
                continue;
            }
            int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            out.octet(0xff80 >> following | point >> (6 * following));
            for (int k = following - 1; k >= 0; k--) {
                out.octet(0x80 | (point >> (6 * k) & 0x3f));
            }
            i += following / 3;
        }
        return out.toBytes();
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    public static String decode(byte[] bytes) {
        var text = new StringBuilder();
        int at = 0;
        while (at < bytes.length) {
            int lead = bytes[at++] & 0xff;
            if (lead < 0x80) {
                text.append((char) lead);
                continue;
            }
            int following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
            int point = lead & 0x3f >> following;
            int found = 0;
            for (; found < following && at < bytes.length && (bytes[at] & 0xc0) == 0x80; found++) {
                point = point << 6 | (bytes[at++] & 0x3f);
            }
            boolean whole = lead >= 0xc2 && lead <= 0xf4 && found == following;
            text.appendCodePoint(whole && isScalar(point, following) ? point : REPLACEMENT);
        }
        return text.toString();
    }

    private static boolean isScalar(int point, int following) {
        int least = following == 1 ? 0x80 : following == 2 ? 0x800 : 0x10000;
        return point >= least && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
    }
}
