package masume.blocks.reach;

import java.util.Arrays;
import masume.blocks.Field;
import masume.blocks.Form;
import masume.blocks.Piece;
import org.jspecify.annotations.Nullable;

/** A field as a search needs it: a number for each column, whose bit y is set where row y is filled. */
public final class Stack {
    /** A piece never gets higher. */
    public static final int ROWS = 28;

    private final int[] columns = new int[Field.WIDTH];

    public static Stack of(Field field) {
        var stack = new Stack();
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                stack.columns[x] |= (field.row(y) >> x & 1) << y;
            }
        }
        return stack;
    }

    /** The search tries thousands of placements for each piece, so it reuses its stacks. */
    public Stack copyFrom(Stack other) {
        for (int x = 0; x < Field.WIDTH; x++) {
            columns[x] = other.columns[x];
        }
        return this;
    }

    /** A wall is a full column. */
    public int column(int x) {
        return x < 0 || x >= Field.WIDTH ? -1 : columns[x];
    }

    public int height(int x) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(column(x));
    }

    public int height() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(usedRows());
    }

    /** A bit for each row that has a cell. */
    public int usedRows() {
        int filled = 0;
        for (int column : columns) {
            filled |= column;
        }
        return filled;
    }

    /** There is an empty row under a cell, as only an author can draw it. */
    public boolean floats() {
        return Integer.bitCount(usedRows()) < height();
    }

    public int fullRows() {
        int full = -1;
        for (int column : columns) {
            full &= column;
        }
        return full;
    }

    /** A bit for each filled column of the row. */
    public int row(int y) {
        int row = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            row |= (columns[x] >> y & 1) << x;
        }
        return row;
    }

    public int cells() {
        int cells = 0;
        for (int column : columns) {
            cells += Integer.bitCount(column);
        }
        return cells;
    }

    /** A bit for each empty cell of the column that has a filled one somewhere above it. */
    public int holes(int x) {
        return ~column(x) & ((1 << height(x)) - 1);
    }

    public int holes() {
        int holes = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            holes += Integer.bitCount(holes(x));
        }
        return holes;
    }

    /** The sum of the steps from each column to the next. */
    public int roughness() {
        int steps = 0;
        for (int x = 1; x < Field.WIDTH; x++) {
            steps += Math.abs(height(x) - height(x - 1));
        }
        return steps;
    }

    public boolean isSolid(int x, int y) {
        return y < 0 || (column(x) >> y & 1) != 0;
    }

    public boolean isWithin(Stack other) {
        int outside = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            outside |= columns[x] & ~other.columns[x];
        }
        return outside == 0;
    }

    public boolean isEmpty() {
        return usedRows() == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stack stack && Arrays.equals(columns, stack.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    /** A bit for each row in which the form fits, with its left edge in this column. */
    public int room(Form form, int x) {
        int blocked = 0;
        for (int cells = form.cells(); cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            blocked |= column(x + (cell & 3)) >> (cell >> 2);
        }
        return ~blocked & ((1 << (ROWS - 3)) - 1);
    }

    public boolean fits(Piece piece) {
        return (room(piece.form(), piece.x()) >> piece.y() & 1) != 0;
    }

    /** Tells how many rows that has cleared. */
    public int place(Form form, int x, int y) {
        for (int cells = form.cells(); cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            columns[x + (cell & 3)] |= 1 << (y + (cell >> 2));
        }
        return clearRows();
    }

    /** Fills these cells of a column. Full rows stay until {@link #clearRows}. */
    public void fill(int x, int cells) {
        columns[x] |= cells;
    }

    /** Tells how many were full. */
    public int clearRows() {
        int full = fullRows();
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
