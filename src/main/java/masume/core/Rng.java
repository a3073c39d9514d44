package masume.core;

/**
 * The xoshiro128** generator. It uses only {@code int}, so that a seed gives the same numbers on the JVM, in Wasm and
 * in JavaScript, which {@code java.util.Random} does not. Replays depend on its exact output.
 */
public final class Rng {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private int s0;
    private int s1;
    private int s2;
    private int s3;

    public Rng(int seed) {
        this(mix(seed + GOLDEN_RATIO), mix(seed - GOLDEN_RATIO), mix(seed ^ GOLDEN_RATIO), mix(~seed));
    }

    /** Fills the whole state, for draws that have more outcomes than there are seeds. */
    public Rng(int a, int b, int c, int d) {
        s0 = a;
        s1 = b;
        s2 = c;
        // A state of all zeros would never leave zero.
        s3 = d | 1;
    }

    public Rng copy() {
        var copy = new Rng(s0, s1, s2, s3);
        copy.s3 = s3;
        return copy;
    }

    /** The seed that a text such as the {@code seed} parameter stands for. */
    public static int seedOf(String text) {
        int seed = 0;
        for (int i = 0; i < text.length(); i++) {
            seed = mix(seed + GOLDEN_RATIO + text.charAt(i));
        }
        return seed;
    }

    /** Scrambles a number, so that neighbouring inputs give unrelated outputs. */
    public static int mix(int value) {
        int x = (value ^ value >>> 16) * 0x85ebca6b;
        x = (x ^ x >>> 13) * 0xc2b2ae35;
        return x ^ x >>> 16;
    }

    public int next() {
        int result = Integer.rotateLeft(s1 * 5, 7) * 9;
        int shifted = s1 << 9;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Integer.rotateLeft(s3, 11);
        return result;
    }

    /** A number from 0 to {@code bound - 1}, each equally likely. */
    public int below(int bound) {
        int fairLimit = Integer.MAX_VALUE - Integer.MAX_VALUE % bound;
        int draw;
        do {
            draw = next() >>> 1;
        } while (draw >= fairLimit);
        return draw % bound;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = below(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
