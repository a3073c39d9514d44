package masume.mines.review;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.solver.Position;

/** A rectangle of a board, as a board of its own: its numbers are counted anew, without the mines outside. */
record Cut(Layout layout, int left, int top, Grid grid) {
    private static final int LONGEST_SIDE = 9;
    private static final int SHORTEST_SIDE = 5;

    /** The largest first, and of those the one that has the cell in its middle. */
    static List<Cut> around(int cell, Layout layout) {
        Grid whole = layout.grid();
        var cuts = new ArrayList<Cut>();
        for (int side = LONGEST_SIDE; side >= SHORTEST_SIDE; side--) {
            var grid = new Grid(Math.min(side, whole.width()), Math.min(side, whole.height()));
            for (int shift = 0; shift < 9; shift++) {
                int left = whole.x(cell) - grid.width() / 2 + (shift + 1) % 3 - 1;
                int top = whole.y(cell) - grid.height() / 2 + (shift / 3 + 1) % 3 - 1;
                cuts.add(new Cut(
                        layout,
                        within(left, whole.width() - grid.width()),
                        within(top, whole.height() - grid.height()),
                        grid));
            }
        }
        return cuts;
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }

    /** Given a cell of the whole board. */
    int own(int cell) {
        return grid.cell(layout.grid().x(cell) - left, layout.grid().y(cell) - top);
    }

    private int whole(int cell) {
        return layout.grid().cell(left + grid.x(cell), top + grid.y(cell));
    }

    /** Given which cells of the whole board are open, and which of its mines are flagged. */
    Position position(IntPredicate isOpen, IntPredicate isFlagged, boolean withTotal) {
        boolean[] mined = new boolean[grid.capacity()];
        int mines = 0;
        for (int cell : grid.cells()) {
            mined[cell] = layout.isMine(whole(cell));
            mines += mined[cell] ? 1 : 0;
        }
        String symbols =
                Position.symbolsOf(grid, cell -> isOpen.test(whole(cell)), mined, cell -> isFlagged.test(whole(cell)));
        return Position.posed(grid, symbols, withTotal ? mines : Position.UNKNOWN_TOTAL, true);
    }
}
