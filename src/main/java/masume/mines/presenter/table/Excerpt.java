package masume.mines.presenter.table;

import java.util.List;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.MinesGame;
import org.jspecify.annotations.Nullable;

/**
 * The position before a fatal click, as far as it is needed to see what the review means.
 *
 * @param middle the cell that the review speaks of
 */
public record Excerpt(MinesGame before, int middle, int fatal, List<Integer> safe, List<Integer> wrongFlags)
        implements CellSource {
    private static final int SIDE = 5;

    public int width() {
        return Math.min(SIDE, grid().width());
    }

    @Override
    public Cell cell(int cell) {
        return wrongFlags.contains(cell) ? Cell.WRONG_FLAG : before.cell(cell);
    }

    /** Row by row. At an edge of the board, it moves inward. */
    public int[] cells() {
        int height = Math.min(SIDE, grid().height());
        int left = Math.max(0, Math.min(grid().x(middle) - SIDE / 2, grid().width() - width()));
        int top = Math.max(0, Math.min(grid().y(middle) - SIDE / 2, grid().height() - height));
        int[] cells = new int[width() * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = grid().cell(left + i % width(), top + i / width());
        }
        // Without a number it would explain nothing.
        for (int cell : cells) {
            if (before.field().isOpen(cell)) {
                return cells;
            }
        }
        return new int[0];
    }

    public TableView.@Nullable Highlight look(int cell) {
        if (safe.contains(cell)) {
            return TableView.Highlight.SAFE;
        }
        return cell == fatal ? TableView.Highlight.MINE : null;
    }

    private Grid grid() {
        return before.field().grid();
    }
}
