package masume.browser.widget;

import masume.browser.Dom;
import masume.drawing.Drawing;
import masume.drawing.Svg;
import org.teavm.jso.dom.html.HTMLElement;

/** The picture on a button of a menu. */
public final class MenuFigure {
    private MenuFigure() {}

    public static void show(HTMLElement button, Drawing drawing) {
        HTMLElement picture = Dom.create("span");
        picture.setClassName("figure");
        picture.setInnerHTML(Svg.inMenu(drawing));
        button.insertBefore(picture, button.getFirstChild());
    }
}
