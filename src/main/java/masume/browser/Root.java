package masume.browser;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The element on which a view is mounted. A view looks for nothing outside it, so a page can hold the same view twice. */
public final class Root {
    private final HTMLElement element;

    public Root(HTMLElement element) {
        this.element = element;
    }

    public HTMLElement element() {
        return element;
    }

    /** A part is named by its {@code data-part} or, where the page has only one of it, by its id. */
    public HTMLElement part(String name) {
        return element.querySelector("[data-part='" + name + "'],#" + name);
    }

    public HTMLInputElement input(String name) {
        return Dom.as(part(name));
    }

    public Root within(String name) {
        return new Root(part(name));
    }

    public List<HTMLElement> all(String selector) {
        var nodes = element.querySelectorAll(selector);
        var elements = new ArrayList<HTMLElement>();
        for (int i = 0; i < nodes.getLength(); i++) {
            elements.add(nodes.item(i));
        }
        return elements;
    }

    public void onClick(String name, Runnable action) {
        Dom.onClick(part(name), action);
    }

    /** Leaves the document alone if the text is there already. */
    public void text(String name, String text) {
        Dom.text(part(name), text);
    }

    /** Writes both languages, in place of what was there. */
    public void text(String name, Message message) {
        Texts.append(emptied(name), message);
    }

    public HTMLElement emptied(String name) {
        HTMLElement part = part(name);
        part.setTextContent("");
        return part;
    }

    public void show(String name, boolean shown) {
        Dom.mark(part(name), "hidden", !shown);
    }

    public void enable(String name, boolean enabled) {
        Dom.mark(part(name), "disabled", !enabled);
    }

    /** Of the radio buttons with this name. */
    public String chosen(String name) {
        return element.querySelector("[name='" + name + "']:checked").getAttribute("value");
    }

    public <E extends Enum<E>> E chosen(String name, E[] choices) {
        return requireNonNull(TextInput.constant(chosen(name), choices));
    }

    public void choose(String name, String value) {
        Dom.<HTMLInputElement>as(element.querySelector("[name='" + name + "'][value='" + value + "']"))
                .setChecked(true);
    }

    public void focus(String name) {
        Dom.focus(part(name));
    }

    /** Moves the focus there if what had it has just been hidden. */
    public void rescueFocus(String name) {
        HTMLElement focused = element.querySelector(":focus");
        if (focused != null && focused.getOffsetWidth() == 0) {
            focus(name);
        }
    }

    /** The page's phase, from which its overlays are styled. */
    public void setState(String state) {
        if (!state.equals(element.getAttribute("data-state"))) {
            element.setAttribute("data-state", state);
        }
    }
}
