package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Tells the keys that a game may take from those that belong to the browser or to a control. */
public final class Keys {
    private static final int IME_KEY_CODE = 229;

    private Keys() {}

    public static boolean isForGame(KeyboardEvent event) {
        return !event.isCtrlKey()
                && !event.isMetaKey()
                && !event.isAltKey()
                && !Dialogs.isOpen()
                && Dom.target(event, "input[type=text], input[type=range], textarea") == null;
    }

    /** What is printed on the key, in lower case. */
    @JSBody(params = "event", script = "return String(event.key).toLowerCase();")
    public static native String name(KeyboardEvent event);

    /** Enter in a field, or in any field inside an element. The Enter that ends an IME's composition is not one. */
    public static void onEnter(String id, Runnable action) {
        Dom.on(Dom.byId(id), "keydown", (KeyboardEvent event) -> {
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
