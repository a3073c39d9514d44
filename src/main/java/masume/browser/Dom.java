package masume.browser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Short ways to change elements and to listen to them. Text is always set as text, never as markup. */
public final class Dom {
    private Dom() {}

    static HTMLDocument document() {
        return HTMLDocument.current();
    }

    public static HTMLElement create(String tag) {
        return document().createElement(tag);
    }

    public static HTMLElement append(HTMLElement parent, String tag, String className) {
        HTMLElement child = create(tag);
        if (!className.isEmpty()) {
            child.setClassName(className);
        }
        parent.appendChild(child);
        return child;
    }

    /** Leaves the document alone if the text is there already, so that it can be called on every frame. */
    public static void text(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    /** Adds or removes an attribute that has no value. */
    public static void mark(HTMLElement element, String attribute, boolean present) {
        if (present) {
            element.setAttribute(attribute, "");
        } else {
            element.removeAttribute(attribute);
        }
    }

    public static void setPressed(HTMLElement button, boolean pressed) {
        button.setAttribute("aria-pressed", pressed ? "true" : "false");
    }

    /** The listener may cancel its event, even a touch or the wheel. */
    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener, {passive: false, capture: false});")
    public static native <E extends Event> void on(JSObject target, String type, EventListener<E> listener);

    /** For what no element owns, such as a key that is pressed while nothing has the focus. */
    public static <E extends Event> void onWindow(String type, EventListener<E> listener) {
        on(Window.current(), type, listener);
    }

    /** Before any other listener of the page. It may cancel anything but a touch, so that scrolling need not wait. */
    @JSBody(
            params = {"type", "listener"},
            script = "addEventListener(type, listener, {capture: true});")
    public static native <E extends Event> void first(String type, EventListener<E> listener);

    /** Before the listeners of what lies inside the element. */
    @JSBody(
            params = {"element", "type", "listener"},
            script = "element.addEventListener(type, listener, {capture: true});")
    public static native <E extends Event> void before(HTMLElement element, String type, EventListener<E> listener);

    public static void onClick(HTMLElement element, Runnable action) {
        on(element, "click", event -> action.run());
    }

    /** The event's target, or its nearest ancestor, that matches the selector. */
    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest ? event.target.closest(selector) : null;")
    public static native @Nullable HTMLElement target(Event event, String selector);

    /** The element at a point of the window, or its nearest ancestor, that matches the selector. */
    @JSBody(
            params = {"x", "y", "selector"},
            script = "var it = document.elementFromPoint(x, y); return it && it.closest(selector);")
    public static native @Nullable HTMLElement at(double x, double y, String selector);

    /** In Wasm, one element can lie behind two Java references. */
    @JSBody(
            params = {"one", "other"},
            script = "return one === other;")
    public static native boolean same(@Nullable HTMLElement one, @Nullable HTMLElement other);

    @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
    public static native String pastedText(Event event);

    /** When the event happened, on the scale of {@code Clock.now}. */
    @JSBody(params = "event", script = "return event.timeStamp;")
    public static native double timeOf(Event event);

    @JSBody(script = "return document.hasFocus();")
    public static native boolean hasFocus();

    /** A frame that took the focus unasked would take it from the article. */
    @JSBody(script = "return parent === window || document.hasFocus();")
    public static native boolean mayMoveFocus();

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    public static native void focus(HTMLElement element);

    /** Another screen has come, which must not begin where the last was scrolled to. */
    @JSBody(script = "scrollTo(0, 0);")
    public static native void scrollToTop();

    public static void onResize(HTMLElement element, Runnable action) {
        observeSize(element, action::run);
    }

    @JSBody(
            params = {"element", "action"},
            script = "if (window.ResizeObserver) new ResizeObserver(action).observe(element);")
    private static native void observeSize(HTMLElement element, Callback action);

    /** Gives a JavaScript object the type that the markup or the event promises, without a check at run time. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    @JSBody(params = "value", script = "return value;")
    public static native <T extends JSObject> T as(JSObject value);

    static List<String> strings(JSObject array) {
        var strings = new ArrayList<String>();
        for (int i = 0; i < length(array); i++) {
            strings.add(stringAt(array, i));
        }
        return strings;
    }

    @JSBody(params = "array", script = "return array.length;")
    static native int length(JSObject array);

    @JSBody(
            params = {"array", "index"},
            script = "return String(array[index]);")
    static native String stringAt(JSObject array, int index);
}
