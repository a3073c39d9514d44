package masume.blocks.solver;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.reach.Stack;

/**
 * A stack, and the shape into which it is to grow. For a perfect clear that is so many full rows.
 *
 * @param filled it holds all of the stack
 */
record Cavity(Stack stack, Stack filled) {
    /** A column is a byte, and a set of pieces an index into a table. */
    static final int MOST_ROWS = 8;

    static final int MOST_PIECES = 15;

    static Cavity ofRows(Stack stack, int height) {
        var filled = new Stack();
        for (int x = 0; x < Field.WIDTH; x++) {
            filled.fill(x, (1 << height) - 1);
        }
        return new Cavity(stack, filled);
    }

    /** The perfect clears up to this height that so many pieces, or fewer, could make. The lowest comes first. */
    static List<Cavity> clearsOver(Stack stack, int height, int pieces) {
        var cavities = new ArrayList<Cavity>();
        for (int rows = Math.max(1, stack.height()); rows <= height; rows++) {
            Cavity cavity = ofRows(stack, rows);
            if (cavity.emptyCells() % 4 == 0 && cavity.pieces() <= pieces) {
                cavities.add(cavity);
            }
        }
        return cavities;
    }

    int height() {
        return filled.height();
    }

    int emptyCells() {
        return filled.cells() - stack.cells();
    }

    int pieces() {
        return emptyCells() / 4;
    }

    boolean isTooLarge() {
        return height() > MOST_ROWS || pieces() > MOST_PIECES;
    }

    /** A bit for each row that no piece can have, in a byte. */
    int taken(int x) {
        return (stack.column(x) | ~filled.column(x)) & 0xff;
    }
}
