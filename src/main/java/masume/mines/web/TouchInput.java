package masume.mines.web;

import masume.browser.Dom;
import masume.browser.widget.LongPress;
import masume.mines.presenter.table.Gesture;
import masume.page.time.Clock;
import org.teavm.jso.dom.events.Touch;
import org.teavm.jso.dom.events.TouchEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A tap is a click and a long press a flag. A finger that moves is scrolling, and does nothing to its cell. */
final class TouchInput {
    private final LongPress longPress;
    private final Clock clock;
    private final MinefieldView view;
    private final Gesture.Listener listener;
    private double startX;
    private double startY;
    private int cell;

    TouchInput(MinefieldView view, Clock clock, LongPress longPress, Gesture.Listener listener) {
        this.longPress = longPress;
        this.clock = clock;
        this.view = view;
        this.listener = listener;
        HTMLElement table = view.table();
        Dom.on(table, "touchstart", this::begin);
        Dom.on(table, "touchmove", this::move);
        Dom.on(table, "touchend", this::end);
        Dom.on(table, "touchcancel", event -> longPress.cancel());
        Dom.on(view.pane(), "scroll", event -> longPress.cancel());
    }

    private void begin(TouchEvent event) {
        longPress.cancel();
        // A touch that stops a scroll cannot be cancelled, and is no tap.
        if (event.getTouches().getLength() != 1 || !event.isCancelable()) {
            return;
        }
        startX = event.getTouches().get(0).getClientX();
        startY = event.getTouches().get(0).getClientY();
        cell = view.cellAt(startX, startY);
        if (cell != MinefieldView.NOWHERE) {
            view.setCursor(cell);
            longPress.begin(() -> listener.on(Gesture.FLAG, cell, clock.now()));
        }
    }

    private void move(TouchEvent event) {
        Touch touch = event.getTouches().get(0);
        if (LongPress.isMovement(touch.getClientX() - startX, touch.getClientY() - startY)) {
            longPress.cancel();
        }
    }

    /** Cancelling the event stops the mouse events that would repeat it. */
    private void end(TouchEvent event) {
        if (event.isCancelable()) {
            event.preventDefault();
        }
        if (longPress.isPending() && view.grid().contains(cell)) {
            listener.on(Gesture.CLICK, cell, Dom.timeOf(event));
        }
        longPress.cancel();
    }
}
