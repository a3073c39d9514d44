package masume.browser;

import masume.page.Entropy;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int32Array;

/** The browser's cryptographic numbers. It draws them in bulk, as each cell of an endless world takes one. */
final class BrowserEntropy implements Entropy {
    private static final int POOL = 1024;

    private int[] pool = {};
    private int taken;

    @Override
    public int seed() {
        if (taken == pool.length) {
            pool = draw(POOL).copyToJavaArray();
            taken = 0;
        }
        return pool[taken++];
    }

    @JSBody(params = "count", script = "return crypto.getRandomValues(new Int32Array(count));")
    private static native Int32Array draw(int count);
}
