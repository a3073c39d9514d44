package masume.mines.web;

import java.util.ArrayList;
import java.util.List;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.LongPress;
import masume.core.TextInput;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.mines.presenter.table.TableView.Highlight;
import masume.page.tab.PageVisibility;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The table: its cursor, its scrolling, and which cell an event is on. */
public final class MinefieldView implements TableView {
    static final int NOWHERE = -1;

    private static final int EDGE_PIXELS = 4;

    private final List<HTMLElement> pressed = new ArrayList<>();
    private final Root pane;
    private final HTMLElement table;
    private final Clock clock;
    private Grid grid = new Grid(0, 0);
    private TablePainter painter;
    private int cursor;
    private int windowWidth = Window.current().getInnerWidth();

    /** The pane is the box that scrolls, with the table in it. */
    public MinefieldView(Root pane, Clock clock) {
        this.pane = pane;
        this.clock = clock;
        table = pane.part("board");
        painter = new TablePainter(pane.element(), table, grid, clock);
        Texts.onChange(() -> painter.relabel());
        Dom.on(pane.element(), "scroll", event -> followPane());
        Dom.onResize(pane.element(), this::followPane);
        Dom.onResize(table, this::followPane);
        // Turning a phone turns the board too, and the place of play would be lost.
        Dom.onWindow("resize", event -> {
            int width = Window.current().getInnerWidth();
            if (width != windowWidth && grid.contains(cursor)) {
                reveal(cursor);
            }
            windowWidth = width;
        });
    }

    private void followPane() {
        painter.update();
        Dom.mark(pane(), "data-more-left", pane().getScrollLeft() > EDGE_PIXELS);
        Dom.mark(
                pane(),
                "data-more-right",
                pane().getScrollWidth() - pane().getScrollLeft() - pane().getClientWidth() > EDGE_PIXELS);
    }

    /** Tells the page's styles the board's shape. They size its cells by that, and turn a wide one on a phone. */
    public static void describe(Grid grid, Root page) {
        page.element().setAttribute("style", "--columns:" + grid.width() + ";--rows:" + grid.height());
        Dom.mark(page.element(), "data-wide", grid.isWide());
    }

    /** On a phone, the style sheet stands a wide board's rows side by side. */
    boolean isTurned() {
        return isColumn(table.querySelector("tr + tr"));
    }

    @JSBody(params = "row", script = "return getComputedStyle(row).flexDirection === 'column';")
    private static native boolean isColumn(HTMLElement row);

    HTMLElement pane() {
        return pane.element();
    }

    public HTMLElement table() {
        return table;
    }

    Grid grid() {
        return grid;
    }

    /** Rebuilds the table only if its size changes, so that a new game keeps the keyboard's place. */
    @Override
    public void reset(Grid next) {
        if (next.width() != grid.width() || next.height() != grid.height()) {
            grid = next;
            painter.stop();
            painter = new TablePainter(pane.element(), table, grid, clock);
            cursor = grid.cells()[0];
            setCursor(cursor);
        }
    }

    @Override
    public void show(CellSource cells) {
        painter.show(cells);
    }

    @Override
    public void rippleFrom(int cell) {
        painter.rippleFrom(Page.prefersReducedMotion() ? NOWHERE : cell);
    }

    @Override
    public void highlight(int cell, Highlight look) {
        painter.setHint(cell, TextInput.keyword(look));
    }

    @Override
    public void clearHighlights() {
        painter.clearHints();
    }

    @Override
    public void showOdds(int cell, int percent) {
        painter.setOdds(cell, percent);
    }

    @Override
    public void clearOdds() {
        painter.clearOdds();
    }

    @Override
    public void pointAt(int cell) {
        boolean hadFocus = table.querySelector(":focus") != null;
        setCursor(cell);
        if (hadFocus) {
            focusCursor();
        }
        reveal(cell);
    }

    /** A click by a script or a screen reader has a cell and no place. One on a line has a place and no cell. */
    int cellOf(MouseEvent event) {
        HTMLElement element = Dom.target(event, "td, table");
        return Dom.same(element, table) ? cellAt(event.getClientX(), event.getClientY()) : cellOf(element);
    }

    /**
     * The cell at a point of the window. A touch must go by this, since a browser moves its target to whatever nearby
     * looks more like a button. A line between cells belongs to the cell after it.
     */
    int cellAt(double x, double y) {
        HTMLElement element = Dom.at(x, y, "td, table");
        for (int step = 1; step < 4 && Dom.same(element, table); step++) {
            element = Dom.at(x + (step & 1), y + (step >> 1), "td, table");
        }
        return cellOf(element);
    }

    int cellUnderPointer() {
        return cellOf(table.querySelector("td:hover"));
    }

    private int cellOf(@Nullable HTMLElement element) {
        int cell = element == null || !holds(table, element)
                ? NOWHERE
                : rowOf(element) * grid.stride() + columnOf(element);
        return grid.contains(cell) ? cell : NOWHERE;
    }

    boolean isOpen(int cell) {
        return painter.viewOf(cell).isOpen();
    }

    public int cursor() {
        return cursor;
    }

    /** The cursor's cell is the table's one tab stop. */
    void setCursor(int cell) {
        painter.viewOf(cursor).element().setTabIndex(-1);
        cursor = cell;
        painter.beginAt(cell);
        painter.viewOf(cursor).element().setTabIndex(0);
    }

    public void focusCursor() {
        Dom.focus(painter.viewOf(cursor).element());
    }

    /** Brings the cell and two more each way into view. Unlike {@code scrollIntoView}, it never scrolls a blog. */
    void reveal(int cell) {
        TextRectangle view = pane().getBoundingClientRect();
        TextRectangle box = painter.viewOf(cell).element().getBoundingClientRect();
        int margin = 2 * box.getWidth();
        pane().setScrollLeft(pane().getScrollLeft()
                + Math.min(0, box.getLeft() - margin - view.getLeft())
                + Math.max(0, box.getRight() + margin - view.getRight()));
        pane().setScrollTop(pane().getScrollTop()
                + Math.min(0, box.getTop() - margin - view.getTop())
                + Math.max(0, box.getBottom() + margin - view.getBottom()));
    }

    void press(int cell) {
        pressed.add(painter.viewOf(cell).element());
        Dom.mark(painter.viewOf(cell).element(), "data-pressed", true);
    }

    void releaseAll() {
        while (!pressed.isEmpty()) {
            Dom.mark(pressed.remove(0), "data-pressed", false);
        }
    }

    @JSBody(
            params = {"table", "cell"},
            script = "return table !== cell && table.contains(cell);")
    private static native boolean holds(HTMLElement table, HTMLElement cell);

    @JSBody(params = "cell", script = "return cell.parentNode.rowIndex;")
    private static native int rowOf(HTMLElement cell);

    @JSBody(params = "cell", script = "return cell.cellIndex;")
    private static native int columnOf(HTMLElement cell);

    /** By mouse, touch and keys. */
    public void connect(PageVisibility visibility, LongPress longPress, Gesture.Listener listener) {
        new MouseInput(this, visibility, listener);
        new TouchInput(this, clock, longPress, listener);
        KeyInput.connect(this, listener);
    }
}
