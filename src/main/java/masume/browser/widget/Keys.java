package masume.browser.widget;

import masume.browser.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells the keys that a game may take from those that belong to the browser or to a control. */
public final class Keys {
    private static final int IME_KEY_CODE = 229;

    private Keys() {}

    public static boolean isForGame(KeyboardEvent event) {
        return !isModified(event)
                && !Dialogs.isAnyOpen()
                && Dom.target(event, "input[type=text], input[type=range], textarea") == null;
    }

    public static boolean isModified(KeyboardEvent event) {
        return event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
    }

    /** What is printed on the key, in lower case. */
    @JSBody(params = "event", script = "return String(event.key).toLowerCase();")
    public static native String name(KeyboardEvent event);

    /** Enter in a field, or in any field inside an element. The Enter that ends an IME's composition is not one. */
    public static void onEnter(HTMLElement element, Runnable action) {
        Dom.on(element, "keydown", (KeyboardEvent event) -> {
            if (name(event).equals("enter") && event.getKeyCode() != IME_KEY_CODE) {
                event.preventDefault();
                action.run();
            }
        });
    }

    /** Space and Enter press the control that has the focus. */
    public static boolean isOnControl(KeyboardEvent event) {
        return Dom.target(event, "button, a, input, summary") != null;
    }
}
