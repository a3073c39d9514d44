package masume.blocks.web;

import masume.browser.Dom;
import masume.browser.Keys;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Reports presses and releases. The system's key repeat is ignored, as the game times its own. */
final class Keyboard {
    private Keyboard() {}

    static void connect(Inputs inputs) {
        var bindings = new KeyBindings();
        Dom.on(Window.current(), "keydown", (KeyboardEvent event) -> {
            if (bindings.capture(event)) {
                event.preventDefault();
                return;
            }
            Action action = Keys.isForGame(event) ? bindings.actionOf(event) : null;
            if (action != null && inputs.uses(action) && !pressesControl(event)) {
                event.preventDefault();
                if (!event.isRepeat()) {
                    inputs.press(action, event);
                }
            } else if (Keys.isForGame(event) && confirms(event) && inputs.proceed()) {
                event.preventDefault();
            }
        });
        Dom.on(Window.current(), "keyup", (KeyboardEvent event) -> {
            Action action = bindings.actionOf(event);
            if (action != null) {
                inputs.release(action, event);
            }
        });
    }

    private static boolean confirms(KeyboardEvent event) {
        boolean taken = Dom.target(event, "button, a, input[type=checkbox]") != null;
        return (event.getKey().equals(" ") || event.getKey().equals("Enter")) && !taken && !event.isRepeat();
    }

    /** Someone who has tabbed to a button during a pause must be able to press it. */
    private static boolean pressesControl(KeyboardEvent event) {
        return (event.getKey().equals(" ") || event.getKey().equals("Enter")) && Keys.isOnControl(event);
    }
}
