package masume.film.web;

import java.util.List;
import masume.browser.Dom;
import masume.film.Film;
import masume.film.Frame;
import org.teavm.jso.dom.html.HTMLElement;

/** A frame as the page draws it: equal cells in which the scenery recedes, or plain text. */
final class DrawnBar {
    private DrawnBar() {}

    static void show(HTMLElement bar, Film.Still still) {
        List<String> map = Frame.cellsOf(still.scene().map());
        List<String> cells = Frame.cellsOf(map.isEmpty() ? "" : still.text());
        bar.setAttribute("data-frame", "" + still.number());
        bar.setTextContent(map.isEmpty() ? still.text() : "");
        for (int i = 0; i < cells.size(); i++) {
            boolean scenery = i < map.size() && map.get(i).equals(cells.get(i));
            Dom.append(bar, "span", scenery ? "scenery" : "actor").setTextContent(cells.get(i));
        }
    }
}
