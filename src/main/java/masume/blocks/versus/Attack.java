package masume.blocks.versus;

import masume.blocks.GameEvent;
import masume.blocks.Spin;

/** How many rows a clear sends. */
public final class Attack {
    private static final int[] PLAIN = {0, 0, 1, 2, 4};
    private static final int[] COMBO = {0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    private static final int PERFECT_CLEAR = 10;

    private Attack() {}

    public static int of(GameEvent.Scored scored) {
        GameEvent.Locked lock = scored.lock();
        return of(
                lock.rows(),
                lock.spin(),
                lock.perfectClear(),
                scored.tally().chain() > 1,
                scored.tally().combo());
    }

    /** The combo counts this clear too. */
    public static int of(int rows, Spin spin, boolean perfectClear, boolean backToBack, int combo) {
        if (rows == 0) {
            return 0;
        }
        int plain = perfectClear ? PERFECT_CLEAR : spin == Spin.FULL ? 2 * rows : PLAIN[rows];
        return plain + (backToBack ? 1 : 0) + COMBO[Math.min(combo, COMBO.length) - 1];
    }
}
