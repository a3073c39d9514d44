package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.mines.Cell;
import masume.mines.Mark;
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
        String face = face(cell);
        boolean counted = face.equals("count");
        element.setClassName((cell.shown() ? "open " : "hide ")
                + (counted ? "n" + cell.count() : face)
                + (cell.shown() && !cell.open() ? " unopened" : ""));
        element.setAttribute("aria-label", describe(cell));
        element.setTextContent(counted ? "" + cell.count() : face.equals("question") ? "?" : "");
        if (cell.mine() || cell.mark() == Mark.FLAG) {
            // The Paper skin hides the character and draws on the two elements around it.
            HTMLElement icon = Dom.append(element, "i", cell.mine() ? "icon-mine" : "icon-flag");
            Dom.append(icon, "b", "").setTextContent(cell.mine() ? "●" : "▽");
        }
    }

    static String describe(Cell cell) {
        return Texts.get("mines.cell." + face(cell), cell.count());
    }

    private static String face(Cell cell) {
        boolean flagged = cell.mark() == Mark.FLAG;
        if (!cell.shown()) {
            return flagged ? "flag" : cell.mark() == Mark.QUESTION ? "question" : "covered";
        }
        if (cell.mine()) {
            return cell.open() ? "exploded" : flagged ? "found" : "mine";
        }
        return flagged ? "wrong" : cell.count() == 0 ? "blank" : "count";
    }
}
