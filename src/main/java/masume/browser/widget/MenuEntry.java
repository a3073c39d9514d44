package masume.browser.widget;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.drawing.Svg;
import masume.page.message.Message;
import masume.page.works.Course;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A button of a menu of figures. */
public final class MenuEntry {

    private MenuEntry() {}

    public static HTMLElement append(HTMLElement menu, Message title) {
        HTMLElement button = Dom.append(menu, "button", "");
        Texts.append(button, title);
        Texts.append(Dom.append(button, "small", "next"), "site.up-next");
        appendSolvedMark(button);
        return button;
    }

    static void appendSolvedMark(HTMLElement button) {
        Texts.append(Dom.append(Dom.append(button, "small", "solved"), "span", "unseen"), "site.solved");
    }

    public static void draw(HTMLElement button, Drawing drawing) {
        HTMLElement picture = Dom.create("span");
        picture.setClassName("figure");
        picture.setInnerHTML(Svg.inMenu(drawing));
        button.insertBefore(picture, button.getFirstChild());
    }

    public static void mark(HTMLElement button, Course.Standing standing) {
        button.setAttribute("data-progress", TextInput.keyword(standing));
    }

    /** The menu's main button, which leads to what comes next. Null takes it away. */
    public static void offer(Root root, @Nullable Message title) {
        root.show("go-on", title != null);
        if (title != null) {
            root.text("go-on", Message.of("site.go-on-with", title));
        }
    }
}
