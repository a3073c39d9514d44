package masume.film.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;

/**
 * A script as {@code f1}, for links. Percent-encoding takes twelve characters for an emoji, and a film repeats itself, so
 * this says each run of bytes once and then points back at it.
 */
public final class PackedScript {
    private static final Envelope ENVELOPE = new Envelope("f", 1);
    private static final int MOST_BYTES = 3 * Script.MOST_CHARACTERS;
    private static final int SHORTEST_COPY = 4;
    private static final int FARTHEST_BACK = 2000;

    private PackedScript() {}

    /** Each step is some new bytes, and then a copy: its length and, unless that is 0, how far back it starts. */
    public static String pack(String script) {
        byte[] bytes = ByteWriter.utf8(script);
        var out = new ByteWriter();
        int fresh = 0;
        for (int at = 0; at < bytes.length; ) {
            int from = bestStart(bytes, at);
            int length = from < 0 ? 0 : sameFor(bytes, from, at);
            if (length < SHORTEST_COPY) {
                at++;
            } else {
                writeFresh(bytes, fresh, at, out).number(length).number(at - from);
                at += length;
                fresh = at;
            }
        }
        return ENVELOPE.wrap(writeFresh(bytes, fresh, bytes.length, out).number(0));
    }

    private static ByteWriter writeFresh(byte[] bytes, int from, int to, ByteWriter out) {
        out.number(to - from);
        for (int i = from; i < to; i++) {
            out.octet(bytes[i]);
        }
        return out;
    }

    private static int bestStart(byte[] bytes, int at) {
        int best = -1;
        int longest = 0;
        for (int from = at - 1; from >= Math.max(0, at - FARTHEST_BACK) && at + longest < bytes.length; from--) {
            int length = sameFor(bytes, from, at);
            best = length > longest ? from : best;
            longest = Math.max(longest, length);
        }
        return best;
    }

    private static int sameFor(byte[] bytes, int from, int at) {
        int length = 0;
        while (at + length < bytes.length && bytes[from + length] == bytes[at + length]) {
            length++;
        }
        return length;
    }

    public static String unpack(String packed) {
        return ENVELOPE.open(packed, PackedScript::readVersion1);
    }

    private static String readVersion1(ByteReader in) {
        byte[] bytes = new byte[MOST_BYTES];
        int size = 0;
        int length;
        do {
            for (int fresh = in.number(0, MOST_BYTES - size); fresh > 0; fresh--) {
                bytes[size++] = (byte) in.octet();
            }
            length = in.number(0, MOST_BYTES - size);
            int back = length == 0 ? 0 : in.number(1, size);
            for (int end = size + length; size < end; size++) {
                bytes[size] = bytes[size - back];
            }
        } while (length > 0);
        return new String(bytes, 0, size, UTF_8);
    }
}
