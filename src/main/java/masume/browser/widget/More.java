package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A button with {@code data-more} unfolds the element after it. A choice there folds it again, and so does Escape. */
public final class More {
    private static final String EXPANDED = "aria-expanded";

    private More() {}

    public static void mount(Root root) {
        List<HTMLElement> lists = root.all("[data-more] + *");
        List<HTMLElement> buttons = root.all("[data-more]");
        for (int i = 0; i < buttons.size(); i++) {
            connect(buttons.get(i), new Root(lists.get(i)));
        }
    }

    public static void foldAll(Root root) {
        root.all("[data-more]").forEach(button -> button.setAttribute(EXPANDED, "false"));
    }

    private static void connect(HTMLElement button, Root list) {
        Dom.onClick(button, () -> button.setAttribute(EXPANDED, isOpen(button) ? "false" : "true"));
        // First, so that a dialog which the choice opens gives the focus back to More.
        Dom.before(list.element(), "click", event -> {
            if (Dom.target(event, "button") != null) {
                fold(button, list);
            }
        });
        for (HTMLElement element : List.of(button, list.element())) {
            Dom.on(element, "keydown", (KeyboardEvent event) -> {
                if (Keys.name(event).equals("escape") && isOpen(button)) {
                    event.stopPropagation();
                    fold(button, list);
                }
            });
        }
    }

    private static boolean isOpen(HTMLElement button) {
        return "true".equals(button.getAttribute(EXPANDED));
    }

    /** The focus must not vanish with the list. */
    private static void fold(HTMLElement button, Root list) {
        if (!list.all(":focus").isEmpty()) {
            Dom.focus(button);
        }
        button.setAttribute(EXPANDED, "false");
    }
}
