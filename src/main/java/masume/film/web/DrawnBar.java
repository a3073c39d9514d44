package masume.film.web;

import masume.browser.Dom;
import masume.film.Film;
import masume.film.Frame;
import org.teavm.jso.dom.html.HTMLElement;

/** A frame as the page draws it: twelve equal cells in which the scenery recedes, or a card's words. */
final class DrawnBar {
    private DrawnBar() {}

    static void show(HTMLElement bar, Film.Still still) {
        boolean card = still.scene().isCard();
        bar.setAttribute("data-frame", "" + still.number());
        bar.setTextContent(card ? still.text() : "");
        int start = 0;
        for (int cell = 0; cell < Frame.CELLS && !card; cell++) {
            int end = still.text().offsetByCodePoints(start, 1);
            String sprite = still.text().substring(start, end);
            Dom.append(bar, "span", Frame.isScenery(cell, sprite) ? "scenery" : "actor")
                    .setTextContent(sprite);
            start = end;
        }
    }
}
