package masume.blocks.web;

import masume.blocks.presenter.controls.KeyBindings;
import masume.blocks.presenter.controls.KeyboardPlayer;
import masume.blocks.presenter.controls.PlayerInput;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.page.Environment;
import masume.page.HeldKeys;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Reports the page's key events. */
final class Keyboard {
    private Keyboard() {}

    static void connect(Environment page, Root game, KeyBindings bindings, PlayerInput input) {
        var player = new KeyboardPlayer(page, bindings, input);
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            boolean captured = !event.isRepeat() && bindings.capture(event.getCode(), label(event));
            boolean free = !captured && Keys.isFree(event) && !event.isAltKey() && !Keys.isForControl(event);
            boolean starts = !captured && isConfirmation(event) && input.proceed();
            boolean taken = player.press(strokeOf(event), event.isRepeat(), free && !starts);
            if (taken) {
                bindings.learn(event.getCode(), label(event));
                followWithFocus(event, game, input);
            }

            if (captured || starts || taken) {
                event.preventDefault();
            }
        });
        Dom.onWindow("keyup", (KeyboardEvent event) -> player.keys().release(strokeOf(event)));
        Dom.onWindow("contextmenu", event -> {
            if (Dom.target(event, "#game") == null) {
                player.keys().releaseAll(Dom.timeOf(event));
            }
        });
    }

    private static boolean isConfirmation(KeyboardEvent event) {
        String key = Keys.name(event);
        return (key.equals(" ") || key.equals("enter"))
                && !event.isRepeat()
                && Keys.isForGame(event)
                && Dom.target(event, "button, a, input[type=checkbox]") == null;
    }

    /** Whoever steers has left the button that has the focus, and their Space is for the piece. Shift may be half of Shift+Tab. */
    private static void followWithFocus(KeyboardEvent event, Root game, PlayerInput input) {
        if (input.isPlaying() && !Keys.name(event).equals("shift")) {
            game.focus("well");
        }
    }

    private static HeldKeys.Stroke strokeOf(KeyboardEvent event) {
        return new HeldKeys.Stroke(
                "" + event.getCode(), Dom.timeOf(event), event.isShiftKey(), event.isCtrlKey(), event.isMetaKey());
    }

    /** What is printed on the key. With a modifier it types something else, which tells nothing. */
    @JSBody(params = "event", script = "return event.shiftKey || event.altKey ? '' : String(event.key).toUpperCase();")
    private static native String label(KeyboardEvent event);
}
