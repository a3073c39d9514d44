package masume.blocks.review;

import masume.blocks.Field;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/**
 * What became of a cell that a move has covered.
 *
 * @param pieces how many came after the move until then
 */
record HoleFate(Kind kind, int pieces) {
    /** From the mildest on. */
    enum Kind {
        /** By a tuck or a spin, so it may have been meant. */
        FILLED,
        DUG_OUT,
        STAYED
    }

    /** Of the worst of the move's new holes, or null if it has made none. */
    static @Nullable HoleFate after(MoveLog log, int index) {
        PlayedMove move = log.moves().get(index);
        Stack before = move.before();
        Stack locked = Stack.of(move.start().field().with(move.place()));
        HoleFate worst = null;
        for (int x = 0; x < Field.WIDTH; x++) {
            for (int cells = locked.holes(x) & ~before.holes(x); cells != 0; cells &= cells - 1) {
                HoleFate fate = follow(log, index, x, Integer.numberOfTrailingZeros(cells));
                // A roof that goes with its own row has covered nothing.
                worst = fate.isReal() && (worst == null || fate.isWorseThan(worst)) ? fate : worst;
            }
        }
        return worst;
    }

    private boolean isReal() {
        return kind != Kind.DUG_OUT || pieces > 0;
    }

    private boolean isWorseThan(HoleFate other) {
        return kind == other.kind ? pieces > other.pieces : kind.compareTo(other.kind) > 0;
    }

    private static HoleFate follow(MoveLog log, int index, int x, int row) {
        int y = row;
        for (int pieces = 0; ; pieces++) {
            PlayedMove move = log.moves().get(index + pieces);
            Stack stack = Stack.of(move.start().field().with(move.place()));
            if (stack.isSolid(x, y)) {
                return new HoleFate(Kind.FILLED, pieces);
            }
            y -= Integer.bitCount(stack.fullRows() & ((1 << y) - 1));
            stack.clearRows();
            if (stack.height(x) <= y) {
                return new HoleFate(Kind.DUG_OUT, pieces);
            }
            if (!log.goesOnAfter(index + pieces)) {
                return new HoleFate(Kind.STAYED, pieces);
            }
            y += log.risenAfter(index + pieces);
        }
    }
}
