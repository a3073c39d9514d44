package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.mines.Cell;
import masume.mines.Mark;
import masume.mines.presenter.CellFace;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** One {@code td}. It is given only what it shows, and does not know where it is. */
final class CellView {
    private final HTMLElement element;
    private @Nullable Cell drawn;

    CellView(HTMLElement element) {
        this.element = element;
    }

    HTMLElement element() {
        return element;
    }

    boolean isOpen() {
        return drawn != null && drawn.open();
    }

    void forget() {
        drawn = null;
    }

    void show(Cell cell) {
        if (drawn != null
                && drawn.shown() == cell.shown()
                && drawn.open() == cell.open()
                && drawn.mark() == cell.mark()) {
            return;
        }
        drawn = cell;
        CellFace face = CellFace.of(cell);
        boolean counted = face == CellFace.COUNT;
        element.setClassName((cell.shown() ? "open " : "hide ")
                + (counted ? "n" + cell.count() : face.keyword())
                + (cell.shown() && !cell.open() ? " unopened" : ""));
        relabel();
        element.setTextContent(counted ? "" + cell.count() : face == CellFace.QUESTION ? "?" : "");
        if (cell.mine() || cell.mark() == Mark.FLAG) {
            // The Paper skin hides the character and draws on the two elements around it.
            HTMLElement icon = Dom.append(element, "i", cell.mine() ? "icon-mine" : "icon-flag");
            Dom.append(icon, "b", "").setTextContent(cell.mine() ? "●" : "▽");
        }
    }

    void relabel() {
        if (drawn != null) {
            element.setAttribute("aria-label", Texts.get(CellFace.describe(drawn)));
        }
    }
}
