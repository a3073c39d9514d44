package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Haptics;
import masume.browser.Timer;
import org.teavm.jso.dom.events.Touch;
import org.teavm.jso.dom.events.TouchEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A tap is a click and a long press a flag. A finger that moves is scrolling, and does nothing to its cell. */
final class TouchInput {
    private static final int LONG_PRESS_MILLIS = 500;
    private static final int SLOP_PIXELS = 10;

    private final Timer longPress = new Timer();
    private final FieldView view;
    private final Gesture.Listener listener;
    private double startX;
    private double startY;

    TouchInput(FieldView view, Gesture.Listener listener) {
        this.view = view;
        this.listener = listener;
        HTMLElement table = Dom.byId("board");
        Dom.on(table, "touchstart", this::begin);
        Dom.on(table, "touchmove", this::move);
        Dom.on(table, "touchend", this::end);
        Dom.on(table, "touchcancel", event -> longPress.cancel());
        Dom.on(Dom.byId("body"), "scroll", event -> longPress.cancel());
    }

    private void begin(TouchEvent event) {
        int cell = view.cellAt(event);
        longPress.cancel();
        // A touch that stops a scroll cannot be cancelled, and is no tap.
        if (cell != FieldView.NOWHERE && event.getTouches().getLength() == 1 && event.isCancelable()) {
            startX = event.getTouches().get(0).getClientX();
            startY = event.getTouches().get(0).getClientY();
            longPress.after(LONG_PRESS_MILLIS, () -> {
                listener.on(Gesture.FLAG, cell, null);
                Haptics.tick();
            });
        }
    }

    private void move(TouchEvent event) {
        Touch touch = event.getTouches().get(0);
        if (Math.max(Math.abs(touch.getClientX() - startX), Math.abs(touch.getClientY() - startY)) > SLOP_PIXELS) {
            longPress.cancel();
        }
    }

    /** Cancelling the event stops the mouse events that would repeat it. */
    private void end(TouchEvent event) {
        if (event.isCancelable()) {
            event.preventDefault();
        }
        int cell = view.cellAt(event);
        if (longPress.isPending() && cell != FieldView.NOWHERE) {
            listener.on(Gesture.CLICK, cell, event);
        }
        longPress.cancel();
    }
}
