package masume.browser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Short ways to reach and change the document. Text is always set as text, never as markup. */
public final class Dom {
    private Dom() {}

    public static HTMLDocument document() {
        return HTMLDocument.current();
    }

    public static HTMLElement byId(String id) {
        return document().getElementById(id);
    }

    public static boolean has(String id) {
        return byId(id) != null;
    }

    public static HTMLInputElement input(String id) {
        return as(byId(id));
    }

    public static List<HTMLElement> all(String selector) {
        var nodes = document().querySelectorAll(selector);
        var elements = new ArrayList<HTMLElement>();
        for (int i = 0; i < nodes.getLength(); i++) {
            elements.add(nodes.item(i));
        }
        return elements;
    }

    public static HTMLElement append(HTMLElement parent, String tag, String className) {
        HTMLElement child = document().createElement(tag);
        if (!className.isEmpty()) {
            child.setClassName(className);
        }
        parent.appendChild(child);
        return child;
    }

    public static HTMLElement emptied(String id) {
        HTMLElement element = byId(id);
        element.setTextContent("");
        return element;
    }

    /** Leaves the document alone if the text is there already, so that it can be called on every frame. */
    public static void text(String id, String text) {
        HTMLElement element = byId(id);
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    public static void show(String id, boolean shown) {
        mark(byId(id), "hidden", !shown);
    }

    /** Adds or removes an attribute that has no value. */
    public static void mark(HTMLElement element, String attribute, boolean present) {
        if (present) {
            element.setAttribute(attribute, "");
        } else {
            element.removeAttribute(attribute);
        }
    }

    public static void setPressed(String id, boolean pressed) {
        byId(id).setAttribute("aria-pressed", pressed ? "true" : "false");
    }

    /** A plain Java listener. TeaVM exports a class to JavaScript for each of its own listeners, which adds up. */
    @FunctionalInterface
    public interface Listener<E extends Event> {
        void handle(E event);
    }

    /** The listener may cancel its event, even a touch or the wheel. */
    public static <E extends Event> void on(JSObject target, String type, Listener<E> listener) {
        Dom.<E>listen(target, type, listener::handle);
    }

    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener, {passive: false, capture: false});")
    private static native <E extends Event> void listen(JSObject target, String type, Receiver<E> listener);

    public static void onClick(String id, Runnable action) {
        on(byId(id), "click", event -> action.run());
    }

    /** The event's target, or its nearest ancestor, that matches the selector. */
    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest ? event.target.closest(selector) : null;")
    public static native @Nullable HTMLElement target(Event event, String selector);

    @JSBody(script = "return document.hasFocus();")
    public static native boolean hasFocus();

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    public static native void focus(HTMLElement element);

    @JSBody(
            params = {"element", "action"},
            script = "if (window.ResizeObserver) new ResizeObserver(action).observe(element);")
    public static native void onResize(HTMLElement element, Callback action);

    /** Gives a JavaScript object the type that the markup or the event promises, without a check at run time. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    @JSBody(params = "value", script = "return value;")
    public static native <T extends JSObject> T as(JSObject value);
}
