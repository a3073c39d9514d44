package masume.mines.web;

import masume.browser.Dom;
import masume.mines.presenter.table.Gesture;
import masume.page.tab.PageVisibility;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** As players expect it: left acts on release, right on press, and both together chord when the first one goes up. */
final class MouseInput {
    private static final int LEFT = 0;
    private static final int MIDDLE = 1;
    private static final int RIGHT = 2;
    private static final int BOTH_HELD = 3;

    private final MinefieldView view;
    private final Gesture.Listener listener;
    private @Nullable Gesture pending;

    /** A screen reader or a script sends a click with no press before it. One that follows a press is an echo. */
    private int echoedCell = MinefieldView.NOWHERE;

    private boolean menuIsEcho;

    MouseInput(MinefieldView view, PageVisibility visibility, Gesture.Listener listener) {
        this.view = view;
        this.listener = listener;
        HTMLElement table = view.table();
        Dom.on(table, "mousedown", this::press);
        Dom.on(table, "mouseover", (MouseEvent event) -> showPressed(view.cellOf(event)));
        Dom.on(table, "mouseleave", event -> view.releaseAll());
        Dom.onWindow("mouseup", this::release);
        Dom.on(table, "click", (MouseEvent event) -> {
            if (view.cellOf(event) != echoedCell) {
                report(Gesture.CLICK, event);
            }
            echoedCell = MinefieldView.NOWHERE;
        });
        Dom.on(view.pane(), "contextmenu", (MouseEvent event) -> {
            event.preventDefault();
            if (!menuIsEcho) {
                report(Gesture.FLAG, event);
            }
            menuIsEcho = false;
        });
        Dom.on(table, "touchstart", event -> menuIsEcho = true);
        visibility.onFocusChange(focused -> {
            if (!focused) {
                pending = null;
                view.releaseAll();
            }
        });
    }

    private void press(MouseEvent event) {
        int cell = view.cellOf(event);
        int button = event.getButton();
        if (cell == MinefieldView.NOWHERE || button > RIGHT) {
            return;
        }
        view.setCursor(cell);

        // On a Mac, Ctrl+click is the right button.
        boolean secondary = button == RIGHT || (button == LEFT && event.getCtrlKey());
        menuIsEcho |= secondary;
        if (button == MIDDLE) {
            // Otherwise the browser starts to scroll.
            event.preventDefault();
        }
        if (button == MIDDLE || (event.getButtons() & BOTH_HELD) == BOTH_HELD) {
            pending = Gesture.CHORD;
        } else if (secondary) {
            pending = null;
            report(Gesture.FLAG, event);
        } else {
            pending = Gesture.CLICK;
        }
        showPressed(cell);
    }

    private void release(MouseEvent event) {
        Gesture gesture = pending;
        pending = null;
        view.releaseAll();
        if (event.getButton() == LEFT) {
            echoedCell = view.cellOf(event);
        }
        if (gesture != null) {
            report(gesture, event);
        }
    }

    private void showPressed(int cell) {
        if (pending == null) {
            return;
        }
        view.releaseAll();
        if (cell != MinefieldView.NOWHERE) {
            view.press(cell);
            for (int offset : view.grid().around()) {
                if (pending == Gesture.CHORD || view.isOpen(cell)) {
                    view.press(cell + offset);
                }
            }
        }
    }

    private void report(Gesture gesture, MouseEvent event) {
        int cell = view.cellOf(event);
        if (cell != MinefieldView.NOWHERE) {
            listener.on(gesture, cell, Dom.timeOf(event));
        }
    }
}
