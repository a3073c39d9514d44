package masume.browser;

import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Keeps input that was meant for one thing from reaching what has taken its place. It sees every event of the page
 * first, and refuses three kinds: the second tap of a double one, if the first has changed what lies under the finger or was enough;
 * a press on something that has only just {@linkplain #protect appeared}; and the repeats of a held Enter or Space.
 */
public final class InputGuard {
    private static final String GUARDED = "data-guarded";
    private static final int APPEARING_MILLIS = 600;
    private static final int DOUBLE_TAP_MILLIS = 400;
    private static final int DOUBLE_TAP_PIXELS = 32;

    /** What a tap means: a label that changes inside one of these changes nothing. */
    private static final String CONTROL = "button, a, label, input, td, canvas, dialog, [tabindex], body";

    /** A second press would undo the first, or open a second tab or file. */
    private static final String PRESSED_ONCE = "[data-once], [aria-pressed]";

    private static final String PRESSED_BY_KEYS = "button, a, [type=checkbox], [type=file]";

    private @Nullable HTMLElement tapped;
    private int tappedX;
    private int tappedY;
    private double liftedAt;
    private boolean pointerInUse;
    private boolean refusingPress;

    private @Nullable HTMLElement keyed;
    private boolean refusingKey;

    private InputGuard() {}

    static void install() {
        var guard = new InputGuard();
        Dom.first("pointerdown", guard::press);
        Dom.first("pointerup", event -> guard.liftedAt = Dom.timeOf(event));
        Dom.first("pointercancel", event -> guard.forgetPress());
        for (String sequel : new String[] {"touchstart", "mousedown", "contextmenu", "click"}) {
            Dom.first(sequel, guard::followPress);
        }
        Dom.first("keydown", guard::pressKey);
        Dom.first("keyup", guard::releaseKey);
    }

    /** For what appears unasked, such as the end of a game: for a moment it takes no tap, no Enter and no Space. */
    public static void protect(HTMLElement element) {
        Clock clock = new BrowserClock();
        String since = "" + (int) clock.now();
        element.setAttribute(GUARDED, since);
        clock.after(APPEARING_MILLIS, () -> {
            if (since.equals(element.getAttribute(GUARDED))) {
                element.removeAttribute(GUARDED);
            }
        });
    }

    private void press(MouseEvent event) {
        int distance = Math.max(Math.abs(event.getClientX() - tappedX), Math.abs(event.getClientY() - tappedY));
        boolean second =
                tapped != null && distance < DOUBLE_TAP_PIXELS && Dom.timeOf(event) - liftedAt < DOUBLE_TAP_MILLIS;
        pointerInUse = true;
        refusingPress = isGuarded(event)
                || (second && !Dom.same(Dom.at(tappedX, tappedY, CONTROL), tapped))
                || (second && isByFinger(event) && isPressedOnce(event));
        if (refusingPress) {
            refuse(event);
            tapped = null;
        } else {
            tappedX = event.getClientX();
            tappedY = event.getClientY();
            // Not the event's target, which a browser may move to a button that the finger has just missed.
            tapped = Dom.at(tappedX, tappedY, CONTROL);
        }
    }

    /** A finger's click goes to what is there when it lifts, which may have appeared while it was down. */
    private void followPress(Event event) {
        boolean click = event.getType().equals("click");
        boolean doubleClick = click && Dom.<MouseEvent>as(event).getDetail() > 1;
        if (refusingPress || (pointerInUse && isGuarded(event)) || (doubleClick && isPressedOnce(event))) {
            refuse(event);
        }
        if (click) {
            refusingPress = false;
            pointerInUse = false;
        }
    }

    private void forgetPress() {
        tapped = null;
        refusingPress = false;
        pointerInUse = false;
    }

    private void pressKey(KeyboardEvent event) {
        forgetPress();
        if (confirms(event)) {
            HTMLElement control = Dom.target(event, PRESSED_BY_KEYS);
            keyed = event.isRepeat() ? keyed : control;
            // Space acts when it is let go, so it may stay down on the control on which it went down.
            boolean stale = event.isRepeat() && (refusingKey || !Dom.same(control, keyed) || isEnter(event));
            refusingKey = control != null && (stale || isGuarded(event));
            if (refusingKey) {
                refuse(event);
            }
        }
    }

    private void releaseKey(KeyboardEvent event) {
        if (confirms(event) && (refusingKey || !Dom.same(Dom.target(event, PRESSED_BY_KEYS), keyed))) {
            event.preventDefault();
        }
    }

    private static boolean confirms(KeyboardEvent event) {
        return isEnter(event) || " ".equals(event.getKey());
    }

    private static boolean isEnter(KeyboardEvent event) {
        return "Enter".equals(event.getKey());
    }

    private static boolean isGuarded(Event event) {
        return Dom.target(event, "[" + GUARDED + "]") != null;
    }

    private static boolean isPressedOnce(Event event) {
        return Dom.target(event, PRESSED_ONCE) != null;
    }

    /** A mouse's clicks are counted by the system. Not every browser counts taps. */
    @JSBody(params = "event", script = "return event.pointerType !== 'mouse';")
    private static native boolean isByFinger(Event event);

    /** Cancelling a touch would stop a scroll, and its click is refused anyway. */
    private static void refuse(Event event) {
        event.stopPropagation();
        if (!event.getType().equals("touchstart")) {
            event.preventDefault();
        }
    }
}
