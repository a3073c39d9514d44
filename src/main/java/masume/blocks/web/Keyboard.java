package masume.blocks.web;

import masume.blocks.presenter.Action;
import masume.blocks.presenter.KeyBindings;
import masume.blocks.presenter.PlayerInput;
import masume.browser.Dom;
import masume.browser.widget.Keys;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Reports presses and releases. The system's key repeat is ignored, as the game times its own. */
final class Keyboard {
    private Keyboard() {}

    static void connect(KeyBindings bindings, PlayerInput input) {
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            if (!event.isRepeat() && bindings.capture(event.getCode(), label(event), Keys.isModified(event))) {
                event.preventDefault();
            } else if (Keys.isForGame(event)) {
                press(event, bindings, input);
            }
        });
        Dom.onWindow("keyup", (KeyboardEvent event) -> {
            Action action = bindings.actionOf(event.getCode());
            if (action != null) {
                input.release(action, Dom.timeOf(event));
            }
        });
    }

    private static void press(KeyboardEvent event, KeyBindings bindings, PlayerInput input) {
        Action action = bindings.actionOf(event.getCode());
        if (action != null) {
            bindings.learn(event.getCode(), label(event));
        }
        boolean confirms = event.getKey().equals(" ") || event.getKey().equals("Enter");
        // Someone who has tabbed to a button during a pause must be able to press it.
        if (action != null && input.uses(action) && !(confirms && Keys.isOnControl(event))) {
            event.preventDefault();
            if (!event.isRepeat()) {
                input.press(action, Dom.timeOf(event));
            }
        } else if (confirms
                && !event.isRepeat()
                && Dom.target(event, "button, a, input[type=checkbox]") == null
                && input.proceed()) {
            event.preventDefault();
        }
    }

    @JSBody(params = "event", script = "return String(event.key).toUpperCase();")
    private static native String label(KeyboardEvent event);
}
