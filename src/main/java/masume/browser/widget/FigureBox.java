package masume.browser.widget;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.drawing.Svg;
import masume.page.figure.Figure;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** An element that shows one page of a figure, in the colours of the moment. */
public final class FigureBox {
    private FigureBox() {}

    /** Without a figure it is empty. */
    public static void draw(HTMLElement box, @Nullable Figure figure, int page) {
        box.setInnerHTML(figure == null ? "" : Svg.inMenu(figure.draw(page)));
        if (figure != null) {
            Dom.append(box, "span", "unseen").setTextContent(figure.describe(page, Texts::get));
        }
    }
}
