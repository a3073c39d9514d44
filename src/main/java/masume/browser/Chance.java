package masume.browser;

import masume.core.Day;
import masume.core.Rng;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSDate;

/** The two things that the rules may not look up for themselves: randomness and the date. */
public final class Chance {
    private static final double MILLIS_AT_2020 = 1_577_836_800_000.0;
    private static final double MILLIS_PER_DAY = 86_400_000;

    private Chance() {}

    @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
    public static native int seed();

    public static Rng generator() {
        return new Rng(seed(), seed(), seed(), seed());
    }

    public static Day today() {
        return new Day((int) (JSDate.now() / MILLIS_PER_DAY));
    }

    public static int secondsSince2020() {
        return (int) Math.max(0, (JSDate.now() - MILLIS_AT_2020) / 1000);
    }
}
