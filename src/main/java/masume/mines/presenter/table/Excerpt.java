package masume.mines.presenter.table;

import java.util.Map;
import java.util.function.IntUnaryOperator;
import masume.mines.CellSource;
import masume.mines.Grid;

/** The part of a position that a sentence speaks of: its marked cells and their neighbours, as far as they fit. */
public record Excerpt(Grid grid, CellSource faces, Map<Integer, TableView.Highlight> looks) {
    private static final int LEAST_SIDE = 5;
    private static final int MOST_SIDE = 7;

    private record Span(int first, int length) {}

    public int width() {
        return span(grid::x, grid.width()).length();
    }

    /** Row by row. Without a number they would explain nothing, and then there are none. */
    public int[] cells() {
        Span columns = span(grid::x, grid.width());
        Span rows = span(grid::y, grid.height());
        int[] cells = new int[columns.length() * rows.length()];
        boolean hasNumber = false;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = grid.cell(columns.first() + i % columns.length(), rows.first() + i / columns.length());
            hasNumber |= faces.cell(cells[i]).open();
        }
        return hasNumber ? cells : new int[0];
    }

    /** At an edge of the board, it moves inward. */
    private Span span(IntUnaryOperator coordinate, int side) {
        int least = side;
        int most = 0;
        for (int cell : looks.keySet()) {
            least = Math.min(least, coordinate.applyAsInt(cell));
            most = Math.max(most, coordinate.applyAsInt(cell));
        }
        int length = Math.min(side, Math.max(LEAST_SIDE, Math.min(MOST_SIDE, most - least + 3)));
        return new Span(Math.max(0, Math.min((least + most + 1 - length) / 2, side - length)), length);
    }
}
