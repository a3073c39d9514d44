package masume.blocks;

/** Whether a lock was a T-spin. */
public enum Spin {
    NONE,
    MINI,
    FULL;

    /** Whether a clear of so many rows keeps a back-to-back chain going. */
    public boolean isDifficultWith(int rows) {
        return rows == 4 || this != NONE;
    }

    /** Walls and floor are solid too. */
    @FunctionalInterface
    public interface Ground {
        boolean isSolid(int x, int y);
    }

    /** Of a T whose last move was a turn. */
    public static Spin of(Piece piece, boolean byLastKick, Ground ground) {
        int left = piece.boxX();
        int bottom = piece.boxY();
        // Clockwise from the top left, so that the two in front of the T start at its number of turns.
        boolean[] corners = {
            ground.isSolid(left, bottom + 2), ground.isSolid(left + 2, bottom + 2),
            ground.isSolid(left + 2, bottom), ground.isSolid(left, bottom)
        };
        int solid = 0;
        for (boolean corner : corners) {
            solid += corner ? 1 : 0;
        }
        boolean bothInFront = corners[piece.turns()] && corners[piece.turns() + 1 & 3];
        return solid < 3 ? NONE : bothInFront || byLastKick ? FULL : MINI;
    }
}
