package masume.blocks.bot;

import java.util.Arrays;
import masume.blocks.Field;
import masume.blocks.Form;

/** A field as the search needs it: a number for each column, whose bit y is set where row y is filled. */
final class Stack {
    /** A piece never gets higher. */
    static final int ROWS = 28;

    private final int[] columns = new int[Field.WIDTH];

    static Stack of(Field field) {
        var stack = new Stack();
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                stack.columns[x] |= (field.row(y) >> x & 1) << y;
            }
        }
        return stack;
    }

    /** The search tries thousands of placements for each piece, so it reuses its stacks. */
    Stack copyFrom(Stack other) {
        for (int x = 0; x < Field.WIDTH; x++) {
            columns[x] = other.columns[x];
        }
        return this;
    }

    /** A wall is a full column. */
    int column(int x) {
        return x < 0 || x >= Field.WIDTH ? -1 : columns[x];
    }

    int height(int x) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(column(x));
    }

    boolean isSolid(int x, int y) {
        return y < 0 || (column(x) >> y & 1) != 0;
    }

    boolean isEmpty() {
        int filled = 0;
        for (int column : columns) {
            filled |= column;
        }
        return filled == 0;
    }

    boolean isSameAs(Stack other) {
        return Arrays.equals(columns, other.columns);
    }

    /** A bit for each row in which the form fits, with its left edge in this column. */
    int room(Form form, int x) {
        int blocked = 0;
        for (int cells = form.cells(); cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            blocked |= column(x + (cell & 3)) >> (cell >> 2);
        }
        return ~blocked & ((1 << (ROWS - 3)) - 1);
    }

    /** Tells how many rows that has cleared. */
    int place(Form form, int x, int y) {
        for (int cells = form.cells(); cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            columns[x + (cell & 3)] |= 1 << (y + (cell >> 2));
        }
        int full = -1;
        for (int column : columns) {
            full &= column;
        }
        int rows = Integer.bitCount(full);
        for (; full != 0; full = (full & (full - 1)) >> 1) {
            int below = (full & -full) - 1;
            for (int i = 0; i < Field.WIDTH; i++) {
                columns[i] = (columns[i] & below) | ((columns[i] >> 1) & ~below);
            }
        }
        return rows;
    }
}
