package masume.endless;

import masume.core.Rng;

/** The chance of a mine over the map: smooth hills and valleys, or the level that a board's owner chose. */
public record Terrain(int seed, int density) {
    /** Well above 0.096, below which one click opens cells for ever. */
    public static final int LOWEST = 1300;

    public static final int HIGHEST = 2500;

    private static final int HILL_BITS = 6;
    private static final int HILL = 1 << HILL_BITS;

    /** In ten-thousandths. It is eased between the heights at the corners of a coarse grid. */
    public int chance(int x, int y) {
        if (density > 0) {
            return density * 100;
        }
        int column = x >> HILL_BITS;
        int row = y >> HILL_BITS;
        int upper = ease(height(column, row), height(column + 1, row), x);
        int lower = ease(height(column, row + 1), height(column + 1, row + 1), x);
        return ease(upper, lower, y);
    }

    /** The origin lies in a valley, so a new world starts gently. */
    private int height(int column, int row) {
        return column == 0 && row == 0
                ? LOWEST + 200
                : LOWEST + (noise(~seed, column, row) >>> 1) % (HIGHEST - LOWEST + 1);
    }

    private static int ease(int from, int to, int position) {
        int along = position & (HILL - 1);
        return from + (to - from) * along * along * (3 * HILL - 2 * along) / (HILL * HILL * HILL);
    }

    static int noise(int seed, int x, int y) {
        return Rng.mix(Rng.mix(Rng.mix(seed) + x) + y);
    }
}
