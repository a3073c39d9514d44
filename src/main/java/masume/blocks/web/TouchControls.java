package masume.blocks.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.PlayerInput;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.PointerEvent;
import masume.core.TextInput;
import masume.page.time.Clock;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The on-screen buttons, which repeat as keys do, and gestures on the field. */
final class TouchControls {
    private static final int TAP_MILLIS = 250;
    private static final double FLICK_CELLS_PER_MILLI = 0.03;

    private final List<Action> pressed = new ArrayList<>();
    private final HTMLElement board;
    private final Clock clock;
    private final PlayerInput input;
    private int finger = -1;
    private double startedAt;
    private double startY;
    private double lastStepAt;
    private double lastX;
    private double lastY;
    private boolean shifted;
    private boolean dropped;

    TouchControls(Root root, Clock clock, PlayerInput input) {
        this.clock = clock;
        this.input = input;
        board = root.part("board");
        for (HTMLElement button : root.all("[data-action]")) {
            connect(button, requireNonNull(TextInput.constant(button.getAttribute("data-action"), Action.values())));
        }
        for (HTMLElement canvas : root.within("well").all("canvas")) {
            Dom.on(canvas, "pointerdown", this::begin);
            Dom.on(canvas, "pointermove", this::drag);
            Dom.on(canvas, "pointerup", this::finish);
            // Chromium would take a swipe for a fling, and swallow the next tap as the one that stops it.
            Dom.on(canvas, "touchmove", Event::preventDefault);
        }
        Dom.on(root.element(), "contextmenu", Event::preventDefault);
    }

    private void connect(HTMLElement button, Action action) {
        Dom.on(button, "pointerdown", (PointerEvent event) -> {
            event.captureOn(button);
            lift(action, event);
            pressed.add(action);
            input.press(action, Dom.timeOf(event));
        });
        for (String end : new String[] {"pointerup", "pointercancel", "lostpointercapture"}) {
            Dom.on(button, end, event -> lift(action, event));
        }
        // Keeps the focus on the field, and iOS from magnifying a held button.
        Dom.on(button, "touchstart", Event::preventDefault);
        Dom.on(button, "click", (MouseEvent event) -> {
            boolean byKeyboard = event.getDetail() == 0;
            if (byKeyboard) {
                tap(action, event);
            }
        });
    }

    private void lift(Action action, Event event) {
        if (pressed.remove(action)) {
            input.release(action, Dom.timeOf(event));
        }
    }

    private void begin(PointerEvent event) {
        if (!event.getPointerType().equals("mouse")) {
            finger = event.getPointerId();
            startedAt = clock.now();
            lastX = event.getClientX();
            lastY = event.getClientY();
            startY = lastY;
            lastStepAt = startedAt;
            shifted = false;
            dropped = false;
        }
    }

    /** The piece follows the finger, a cell for a cell. */
    private void drag(PointerEvent event) {
        if (event.getPointerId() != finger) {
            return;
        }
        double cell = cell();
        while (Math.abs(event.getClientX() - lastX) >= cell && event.getClientY() - lastY < cell) {
            boolean right = event.getClientX() > lastX;
            lastX += right ? cell : -cell;
            lastY = event.getClientY();
            lastStepAt = clock.now();
            shifted = true;
            tap(right ? Action.RIGHT : Action.LEFT, event);
        }
        // During a flick no steps are taken: one of them could lock this piece, and the flick drop the next.
        for (; event.getClientY() - lastY >= cell && !isFlick(event); lastY += cell) {
            lastX = event.getClientX();
            dropped = true;
            tap(Action.SOFT_DROP, event);
        }
    }

    private void finish(PointerEvent event) {
        if (event.getPointerId() != finger) {
            return;
        }
        finger = -1;
        double down = (event.getClientY() - startY) / cell();
        if (event.getClientY() - lastY >= 2 * cell() && isFlick(event)) {
            tap(Action.HARD_DROP, event);
        } else if (down <= -2 && !shifted) {
            tap(Action.HOLD, event);
        } else if (!shifted && !dropped && Math.abs(down) < 1 && clock.now() - startedAt < TAP_MILLIS) {
            tap(Action.TURN_RIGHT, event);
        }
    }

    private boolean isFlick(PointerEvent event) {
        double millis = clock.now() - lastStepAt;
        return millis < TAP_MILLIS || (event.getClientY() - lastY) / cell() > FLICK_CELLS_PER_MILLI * millis;
    }

    private double cell() {
        return (double) board.getClientWidth() / Field.WIDTH;
    }

    private void tap(Action action, Event event) {
        input.press(action, Dom.timeOf(event));
        input.release(action, Dom.timeOf(event));
    }
}
