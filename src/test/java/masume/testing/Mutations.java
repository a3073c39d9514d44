package masume.testing;

import java.util.Arrays;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Rng;

/** Seeded damage, for fuzzing parsers. */
public final class Mutations {
    private static final String[] SPLINTERS = {
        "\t", "\n", " ", "-", "0", "9", "2147483647", "-2147483648", "99999999999", ".", "%", "😀", "\0"
    };

    private Mutations() {}

    public static byte[] of(byte[] original, Rng random) {
        byte[] bytes =
                Arrays.copyOf(original, random.below(4) == 0 ? random.below(original.length + 4) : original.length);
        for (int hits = 1 + random.below(3); hits > 0 && bytes.length > 0; hits--) {
            int at = random.below(random.below(2) == 0 ? bytes.length : Math.min(12, bytes.length));
            bytes[at] = (byte) (random.below(2) == 0 ? random.below(256) : bytes[at] ^ 1 << random.below(8));
        }
        return bytes;
    }

    public static String of(String original, Rng random) {
        int at = random.below(original.length() + 1);
        String tail = original.substring(Math.min(original.length(), at + random.below(3)));
        return switch (random.below(4)) {
            case 0 -> original.substring(0, at);
            case 1 -> original.substring(0, at) + (char) (32 + random.below(95)) + tail;
            default -> original.substring(0, at) + SPLINTERS[random.below(SPLINTERS.length)] + tail;
        };
    }

    /** Damages what is inside an envelope and wraps it again, so that the damage gets past the checksum. */
    public static String rewrapped(String wrapped, Rng random) {
        int dot = wrapped.indexOf('.');
        var envelope = new Envelope(wrapped.substring(0, dot - 1), wrapped.charAt(dot - 1) - '0');
        byte[] content = envelope.open(wrapped, in -> in.raw(in.remaining()), in -> in.raw(in.remaining()));
        return envelope.wrap(new ByteWriter().raw(of(content, random)));
    }
}
