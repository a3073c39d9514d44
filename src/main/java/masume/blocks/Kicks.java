package masume.blocks;

import org.jspecify.annotations.Nullable;

/** The Super Rotation System: turn the piece in its box, then take the first of five shifts that fits. */
public final class Kicks {
    public static final int LAST = 4;

    /** The clockwise turns out of each orientation, as x, y pairs. The way back is the same with the signs flipped. */
    private static final int[][] USUAL = {
        {0, 0, -1, 0, -1, 1, 0, -2, -1, -2},
        {0, 0, 1, 0, 1, -1, 0, 2, 1, 2},
        {0, 0, 1, 0, 1, 1, 0, -2, 1, -2},
        {0, 0, -1, 0, -1, -1, 0, 2, -1, 2},
    };

    private static final int[][] LONG = {
        {0, 0, -2, 0, 1, 0, -2, -1, 1, 2},
        {0, 0, -1, 0, 2, 0, -1, 2, 2, -1},
        {0, 0, 2, 0, -1, 0, 2, 1, -1, -2},
        {0, 0, 1, 0, -2, 0, 1, -2, -2, 1},
    };

    /** SRS has no half turn. Ours steps away from what the piece's flat side is leaning on, or else sideways. */
    private static final int[][] HALF = {
        {0, 0, 0, 1, 1, 0, -1, 0},
        {0, 0, 1, 0, 0, 1, -1, 0},
        {0, 0, 0, -1, -1, 0, 1, 0},
        {0, 0, -1, 0, 0, 1, 1, 0},
    };

    private Kicks() {}

    static Rules.@Nullable Turned turn(Piece piece, int quarters, Field field) {
        for (int kick = 0; kick < count(quarters); kick++) {
            Piece kicked = tried(piece, quarters, kick);
            if (field.fits(kicked)) {
                return new Rules.Turned(kicked, kick);
            }
        }
        return null;
    }

    public static int count(int quarters) {
        return quarters == 2 ? LAST : LAST + 1;
    }

    /** Where this kick would put the piece, whether it fits there or not. */
    public static Piece tried(Piece piece, int quarters, int kick) {
        Piece turned = piece.turnedInBox(quarters);
        int[][] table = quarters == 2 ? HALF : piece.shape() == Shape.I ? LONG : USUAL;
        boolean back = quarters == 3;
        int[] shifts = table[back ? turned.turns() : piece.turns()];
        int sign = back ? -1 : 1;
        return turned.moved(sign * shifts[2 * kick], sign * shifts[2 * kick + 1]);
    }
}
