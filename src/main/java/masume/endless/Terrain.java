package masume.endless;

import masume.core.Rng;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;

/** The chance of a mine over the map: smooth hills and valleys, or the density that a board's owner chose. */
public final class Terrain {
    /** Well above 0.096, below which one click opens cells for ever. */
    public static final int LOWEST = 1300;

    public static final int HIGHEST = 2500;

    private static final int HILL = MinimapTile.HILL;
    private static final int HILL_BITS = Integer.numberOfTrailingZeros(HILL);

    private final int seed;
    private final int density;

    /** The corners of the hill that was last asked about, row by row: neighbouring cells share them. */
    private final int[] corners = new int[4];

    private int hillX = Integer.MIN_VALUE;
    private int hillY;

    public Terrain(int seed, int density) {
        this.seed = seed;
        this.density = density;
    }

    /** In ten-thousandths. It is eased between the heights at the corners of a coarse grid. */
    public int chance(int x, int y) {
        if (density > 0) {
            return density * 100;
        }
        if (x >> HILL_BITS != hillX || y >> HILL_BITS != hillY) {
            hillX = x >> HILL_BITS;
            hillY = y >> HILL_BITS;
            for (int corner = 0; corner < 4; corner++) {
                corners[corner] = height(hillX + corner % 2, hillY + corner / 2);
            }
        }
        return ease(ease(corners[0], corners[1], x), ease(corners[2], corners[3], x), y);
    }

    /** A minimap tile's heights, from 0 for the fewest mines to 9 for the most. */
    String sketch(Place tile) {
        var digits = new StringBuilder();
        for (int i = 0; i < MinimapTile.HEIGHTS * MinimapTile.HEIGHTS; i++) {
            int chance = chance(
                    tile.x() * MinimapTile.CELLS + i % MinimapTile.HEIGHTS * MinimapTile.HILL,
                    tile.y() * MinimapTile.CELLS + i / MinimapTile.HEIGHTS * MinimapTile.HILL);
            digits.append(Math.min(9, (chance - LOWEST) * 10 / (HIGHEST - LOWEST)));
        }
        return digits.toString();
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
