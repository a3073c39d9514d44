package masume.mines.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.browser.Dom;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Size;
import masume.page.time.Clock;
import masume.page.time.FrameLoop;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Brings the table's elements in line with what it should show. A huge table would take a browser a second to lay out,
 * so that is built and changed a few rows in each frame, outward from the cursor. Any other changes at once.
 */
final class TablePainter {
    static final int HUGE_CELLS = 1000;

    private static final int RIPPLE_MILLIS_PER_CELL = 14;
    private static final int CELLS_PER_FRAME = 200;

    /** Cells beyond each edge of the pane that show their odds too. */
    private static final int MARGIN = 2;

    private final HTMLElement pane;
    private final Grid grid;
    private final FrameLoop loop;
    private final List<HTMLElement> rows = new ArrayList<>();
    private final @Nullable CellView[] cells;
    private final @Nullable String[] hints;
    private final int[] odds;
    private final boolean huge;
    private @Nullable CellSource source;
    private int middleRow;
    private int rippleOrigin = MinefieldView.NOWHERE;
    private int left;
    private int top;
    private int across = Size.LONGEST_SIDE;
    private int down = Size.LONGEST_SIDE;

    /** The table has a row and a cell for each sentinel too, so that its indices are the grid's. CSS hides them. */
    TablePainter(HTMLElement pane, HTMLElement table, Grid grid, Clock clock) {
        this.pane = pane;
        this.grid = grid;
        loop = new FrameLoop(clock, this::paint);
        cells = new CellView[grid.capacity()];
        hints = new String[grid.capacity()];
        odds = new int[grid.capacity()];
        Arrays.fill(odds, CellView.NO_ODDS);
        huge = grid.cells().length > HUGE_CELLS;
        table.setTextContent("");
        HTMLElement body = Dom.append(table, "tbody", "");
        for (int y = 0; y < grid.height() + 2; y++) {
            rows.add(Dom.append(body, "tr", ""));
        }

        Dom.mark(table, "data-huge", huge);
    }

    /** Another painter has the table now. */
    void stop() {
        source = null;
    }

    CellView viewOf(int cell) {
        if (cells[cell] == null) {
            int row = cell / grid.stride();
            for (int x = 0; x < grid.stride(); x++) {
                HTMLElement element = Dom.append(rows.get(row), "td", "hide");
                // Otherwise a button beside the board would take the touches on the cells near it.
                element.setTabIndex(-1);
                cells[row * grid.stride() + x] = new CellView(element);
            }
        }
        return requireNonNull(cells[cell]);
    }

    void beginAt(int cell) {
        middleRow = cell / grid.stride();
    }

    void show(CellSource shown) {
        source = shown;
        update();
        rippleOrigin = MinefieldView.NOWHERE;
    }

    /** A huge table is painted later, and does not ripple. */
    void rippleFrom(int cell) {
        rippleOrigin = cell;
    }

    void setHint(int cell, String look) {
        hints[cell] = look;
        update(cell);
    }

    void clearHints() {
        Arrays.fill(hints, null);
        update();
    }

    void setOdds(int cell, int percent) {
        odds[cell] = percent;
        update(cell);
    }

    void clearOdds() {
        Arrays.fill(odds, CellView.NO_ODDS);
        update();
    }

    void relabel() {
        for (CellView cell : cells) {
            if (cell != null) {
                cell.forget();
            }
        }
        update();
    }

    void update() {
        if (huge) {
            loop.request();
        } else {
            paint();
        }
    }

    private void update(int cell) {
        if (huge) {
            loop.request();
        } else {
            paint(cell);
        }
    }

    /** Odds on every cell would make each frame slow, so a huge table has them only where they can be seen. */
    private void measure() {
        int pitch = Math.max(1, rows.get(1).getOffsetHeight() + 1);
        left = pane.getScrollLeft() / pitch - MARGIN;
        top = pane.getScrollTop() / pitch - MARGIN;
        across = pane.getClientWidth() / pitch + 2 * MARGIN;
        down = pane.getClientHeight() / pitch + 2 * MARGIN;
    }

    private void paint() {
        if (huge) {
            measure();
        }
        int changes = 0;
        for (int i = 0; i < 2 * rows.size() && source != null; i++) {
            int row = middleRow + (i % 2 == 0 ? i / 2 : -1 - i / 2);
            for (int x = 0; x < grid.stride() && row >= 0 && row < rows.size(); x++) {
                changes += paint(row * grid.stride() + x) ? 1 : 0;
            }
            if (huge && changes >= CELLS_PER_FRAME) {
                loop.request();
                return;
            }
        }
    }

    private boolean paint(int cell) {
        CellView view = viewOf(cell);
        int x = grid.x(cell) - left;
        int y = grid.y(cell) - top;
        boolean inSight = x >= 0 && x < across && y >= 0 && y < down;
        boolean wasShown = view.isShown();
        boolean changed = source != null
                && grid.contains(cell)
                && view.show(
                        source.cell(cell), source.label(cell), hints[cell], inSight ? odds[cell] : CellView.NO_ODDS);
        if (rippleOrigin != MinefieldView.NOWHERE && cell != rippleOrigin && !wasShown && view.isShown()) {
            view.uncoverAfter(RIPPLE_MILLIS_PER_CELL * grid.distance(cell, rippleOrigin));
        }
        return changed;
    }
}
