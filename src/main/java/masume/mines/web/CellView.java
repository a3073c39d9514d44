package masume.mines.web;

import java.util.Objects;
import masume.browser.Dom;
import masume.browser.Texts;
import masume.mines.Cell;
import masume.mines.Mark;
import masume.mines.presenter.table.CellFace;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** One {@code td}. It is given only what it shows, and does not know where it is. */
final class CellView {
    static final int NO_ODDS = -1;

    private final HTMLElement element;
    private @Nullable Cell drawn;
    private String drawnLabel = "";
    private @Nullable String drawnHint;
    private int drawnOdds = NO_ODDS;

    CellView(HTMLElement element) {
        this.element = element;
    }

    HTMLElement element() {
        return element;
    }

    boolean isOpen() {
        return drawn != null && drawn.open();
    }

    boolean isShown() {
        return drawn != null && drawn.shown();
    }

    /** The cell keeps its cover for a moment, and then loses it. */
    void uncoverAfter(int millis) {
        uncover(element, millis);
    }

    @JSBody(
            params = {"cell", "delay"},
            script =
                    "if (cell.animate) cell.animate([{backgroundColor: 'var(--cover)', color: 'transparent', offset: 0}], {duration: 120, delay: delay, fill: 'backwards'});")
    private static native void uncover(HTMLElement cell, int delay);

    void forget() {
        drawn = null;
    }

    /** Tells whether anything changed. Passing looks are attributes, apart from the classes that say what a cell is. */
    boolean show(Cell cell, String label, @Nullable String hint, int odds) {
        boolean sameFace = drawn != null
                && label.equals(drawnLabel)
                && drawn.shown() == cell.shown()
                && drawn.open() == cell.open()
                && drawn.mark() == cell.mark()
                && drawn.count() == cell.count()
                && drawn.mine() == cell.mine();
        boolean sameLooks = Objects.equals(hint, drawnHint) && odds == drawnOdds;
        if (!sameFace) {
            showFace(cell, label);
        }
        if (!sameLooks) {
            drawnHint = hint;
            drawnOdds = odds;
            set("data-hint", hint);
            set("data-odds", odds == NO_ODDS ? null : "" + odds);
            set("style", odds == NO_ODDS ? null : "--odds:" + odds);
        }
        return !sameFace || !sameLooks;
    }

    private void set(String attribute, @Nullable String value) {
        if (value == null) {
            element.removeAttribute(attribute);
        } else {
            element.setAttribute(attribute, value);
        }
    }

    private void showFace(Cell cell, String label) {
        drawn = cell;
        drawnLabel = label;
        CellFace face = CellFace.of(cell);
        boolean counted = face == CellFace.COUNT;
        element.setClassName((cell.shown() ? "open " : "hide ")
                + (counted ? "n" + cell.count() : face.keyword())
                + (cell.shown() && !cell.open() ? " unopened" : ""));
        String written = face == CellFace.COVERED ? label : "";
        element.setAttribute(
                "aria-label", (written.isEmpty() ? "" : written + ", ") + Texts.get(CellFace.describe(cell)));
        element.setTextContent(counted ? "" + cell.count() : face == CellFace.QUESTION ? "?" : written);
        if (cell.mine() || cell.mark() == Mark.FLAG) {
            // The Paper skin hides the character and draws on the two elements around it.
            HTMLElement icon = Dom.append(element, "i", cell.mine() ? "icon-mine" : "icon-flag");
            Dom.append(icon, "b", "").setTextContent(cell.mine() ? "●" : "▽");
        }
    }
}
