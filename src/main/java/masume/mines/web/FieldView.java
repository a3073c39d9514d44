package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.presenter.TableView;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The table. It has a row and a cell for each sentinel too, so that its indices are the grid's. CSS hides them. */
final class FieldView implements TableView {
    static final int NOWHERE = -1;

    private final Root pane;
    private final HTMLElement table;
    private CellView[] cells = {};
    private Grid grid = new Grid(0, 0);
    private int cursor;

    /** The pane is the box that scrolls, with the table in it. */
    FieldView(Root pane) {
        this.pane = pane;
        table = pane.part("board");
        Texts.onChange(() -> {
            for (CellView cell : cells) {
                cell.relabel();
            }
        });
    }

    HTMLElement pane() {
        return pane.element();
    }

    HTMLElement table() {
        return table;
    }

    Grid grid() {
        return grid;
    }

    /** Rebuilds the table only if its size changes, so that a new game keeps the keyboard's place. */
    @Override
    public void reset(Grid next) {
        if (next.width() == grid.width() && next.height() == grid.height()) {
            for (CellView cell : cells) {
                cell.forget();
            }
            return;
        }
        grid = next;
        cells = new CellView[grid.capacity()];
        HTMLElement rows = Dom.create("tbody");
        for (int y = 0; y < grid.height() + 2; y++) {
            HTMLElement row = Dom.append(rows, "tr", "");
            for (int x = 0; x < grid.stride(); x++) {
                cells[y * grid.stride() + x] = new CellView(Dom.append(row, "td", "hide"));
            }
        }
        table.setTextContent("");
        table.appendChild(rows);
        table.setAttribute("style", "--columns:" + grid.width() + ";--rows:" + grid.height());
        cursor = grid.cells()[0];
        setCursor(cursor);
    }

    @Override
    public void show(Game game) {
        for (int cell : grid.cells()) {
            cells[cell].show(game.cell(cell));
        }
    }

    @Override
    public void highlight(int cell, Highlight look) {
        mark(cell, "data-hint", TextInput.keyword(look));
    }

    @Override
    public void clearHighlights() {
        unmark("data-hint");
    }

    @Override
    public void showOdds(int cell, int percent) {
        mark(cell, "data-odds", "" + percent);
    }

    @Override
    public void clearOdds() {
        unmark("data-odds");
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

    int cellAt(Event event) {
        HTMLElement element = Dom.target(event, "td");
        int cell = element == null || !holds(table, element)
                ? NOWHERE
                : rowOf(element) * grid.stride() + columnOf(element);
        return grid.contains(cell) ? cell : NOWHERE;
    }

    boolean isOpen(int cell) {
        return cells[cell].isOpen();
    }

    int cursor() {
        return cursor;
    }

    /** The cursor's cell is the table's one tab stop. */
    void setCursor(int cell) {
        cells[cursor].element().removeAttribute("tabindex");
        cursor = cell;
        cells[cursor].element().setAttribute("tabindex", "0");
    }

    void focusCursor() {
        Dom.focus(cells[cursor].element());
    }

    /** Brings the cell and two more each way into view. Unlike {@code scrollIntoView}, it never scrolls a blog. */
    void reveal(int cell) {
        TextRectangle view = pane().getBoundingClientRect();
        TextRectangle box = cells[cell].element().getBoundingClientRect();
        int margin = 2 * box.getWidth();
        pane().setScrollLeft(pane().getScrollLeft()
                + Math.min(0, box.getLeft() - margin - view.getLeft())
                + Math.max(0, box.getRight() + margin - view.getRight()));
        pane().setScrollTop(pane().getScrollTop()
                + Math.min(0, box.getTop() - margin - view.getTop())
                + Math.max(0, box.getBottom() + margin - view.getBottom()));
    }

    /** Passing looks (pressed, hinted, odds) are attributes, apart from the classes that say what a cell is. */
    void mark(int cell, String attribute, String value) {
        cells[cell].element().setAttribute(attribute, value);
    }

    void unmark(String attribute) {
        for (HTMLElement element : pane.all("td[" + attribute + "]")) {
            element.removeAttribute(attribute);
        }
    }

    @JSBody(
            params = {"table", "cell"},
            script = "return table.contains(cell);")
    private static native boolean holds(HTMLElement table, HTMLElement cell);

    @JSBody(params = "cell", script = "return cell.parentNode.rowIndex;")
    private static native int rowOf(HTMLElement cell);

    @JSBody(params = "cell", script = "return cell.cellIndex;")
    private static native int columnOf(HTMLElement cell);
}
