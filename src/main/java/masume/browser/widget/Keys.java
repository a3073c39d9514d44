package masume.browser.widget;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import masume.browser.Dom;
import masume.browser.Root;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells the keys that a game may take from those that belong to the browser or to a control. */
public final class Keys {
    private static final int IME_KEY_CODE = 229;
    private static final String CONTROLS = "button, input";

    private Keys() {}

    public static boolean isForGame(KeyboardEvent event) {
        return !isModified(event) && isFree(event);
    }

    /** Nothing else has taken the key, and neither a dialog nor a field is waiting for it. */
    public static boolean isFree(KeyboardEvent event) {
        return !isTaken(event) && !Dialogs.isAnyOpen() && Dom.target(event, "input[type=text], textarea") == null;
    }

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isTaken(KeyboardEvent event);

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

    /** Ctrl+Z; on a Mac, with Command. */
    public static void onUndo(BooleanSupplier applies, Runnable undo) {
        onShortcut(event -> name(event).equals("z") && !event.isShiftKey() && applies.getAsBoolean(), undo);
    }

    /** Ctrl+Y or Ctrl+Shift+Z. */
    public static void onRedo(BooleanSupplier applies, Runnable redo) {
        onShortcut(
                event -> (name(event).equals("y") || (name(event).equals("z") && event.isShiftKey()))
                        && applies.getAsBoolean(),
                redo);
    }

    private static void onShortcut(Predicate<KeyboardEvent> asks, Runnable action) {
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            if ((event.isCtrlKey() || event.isMetaKey()) && !isTaken(event) && asks.test(event)) {
                event.preventDefault();
                action.run();
            }
        });
    }

    /** Space and Enter press the control that has the focus, and arrows move among radio buttons. */
    public static boolean isForControl(KeyboardEvent event) {
        String key = name(event);
        return key.startsWith("arrow")
                ? Dom.target(event, "input[type=radio]") != null
                : (key.equals(" ") || key.equals("enter"))
                        && Dom.target(event, "button, a, input:not([type=range]), summary") != null;
    }

    /** For what covers the page without being a {@code <dialog>}: Tab goes round its buttons. */
    public static void keepTabInside(Root cover) {
        Dom.on(cover.element(), "keydown", (KeyboardEvent event) -> {
            if (name(event).equals("tab")) {
                event.preventDefault();
                List<HTMLElement> buttons = cover.all(CONTROLS);
                buttons.removeIf(button -> button.getOffsetWidth() == 0);
                int place = buttons.size() - 1;
                while (place >= 0 && !Dom.same(buttons.get(place), Dom.target(event, CONTROLS))) {
                    place--;
                }
                int next = event.isShiftKey() ? Math.max(0, place) + buttons.size() - 1 : place + 1;
                buttons.get(next % buttons.size()).focus();
            }
        });
    }
}
