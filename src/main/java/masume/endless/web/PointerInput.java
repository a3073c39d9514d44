package masume.endless.web;

import masume.browser.Dom;
import masume.browser.widget.LongPress;
import masume.browser.widget.PointerEvent;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Camera;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.page.Environment;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Mouse, pen, fingers and wheel. A press that travels pans; one that stays is a click. */
final class PointerInput {
    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    private static final int NOBODY = -1;

    private enum Phase {
        IDLE,
        CLICKING,
        CHORDING,
        DRAGGING,
        /** The press has done its work, and its release does nothing. */
        SPENT
    }

    private final HTMLElement canvas;
    private final LongPress longPress;
    private final boolean framed;
    private final Camera camera;
    private final BoardView view;
    private final BoardPresenter board;
    private Phase phase = Phase.IDLE;
    private int buttons;

    /** The first pointer and, during a pinch, the second. */
    private final int[] ids = {NOBODY, NOBODY};

    private final double[] xs = new double[2];
    private final double[] ys = new double[2];

    PointerInput(BoardView view, Environment page, BoardPresenter board) {
        this.canvas = view.canvas();
        this.longPress = new LongPress(page.clock());
        this.framed = page.embeddingPage().exists();
        this.camera = board.camera();
        this.view = view;
        this.board = board;
        Dom.on(canvas, "pointerdown", this::down);
        Dom.on(canvas, "pointermove", this::move);
        Dom.on(canvas, "pointerup", this::up);
        Dom.on(canvas, "pointercancel", event -> reset());
        Dom.on(canvas, "wheel", this::wheel);
        Dom.on(canvas, "touchmove", event -> {
            // Chromium would take a swipe for a fling, and swallow the next tap on a button.
            if (Dom.hasFocus() && event.isCancelable()) {
                event.preventDefault();
            }
        });
        Dom.on(canvas, "contextmenu", Event::preventDefault);
        Dom.on(canvas, "mousedown", (MouseEvent event) -> {
            if (event.getButton() == 1) {
                event.preventDefault();
            }
        });
        page.visibility().onFocusChange(focused -> {
            if (!focused) {
                reset();
            }
        });
    }

    private void down(PointerEvent event) {
        if (event.getAltKey()) {
            board.ping(new Place(camera.cellX(event.getOffsetX()), camera.cellY(event.getOffsetY())));
            return;
        }
        event.captureOn(canvas);
        int slot = ids[0] == NOBODY || ids[0] == event.getPointerId() ? 0 : 1;
        ids[slot] = event.getPointerId();
        xs[slot] = event.getOffsetX();
        ys[slot] = event.getOffsetY();
        if (slot == 1) {
            enter(Phase.DRAGGING);
            return;
        }
        buttons = event.getButtons() == LEFT && event.getCtrlKey() ? RIGHT : event.getButtons();
        enter(buttons == LEFT ? Phase.CLICKING : buttons == RIGHT ? Phase.SPENT : Phase.CHORDING);
        if (buttons == RIGHT && !isOnFrame()) {
            board.click(Request.Click.Kind.MARK, cell());
        }
        if (!event.getPointerType().equals("mouse") && !isOnFrame()) {
            longPress.begin(() -> {
                enter(Phase.SPENT);
                board.click(Request.Click.Kind.MARK, cell());
            });
        }
    }

    private void move(PointerEvent event) {
        int slot = event.getPointerId() == ids[0] ? 0 : event.getPointerId() == ids[1] ? 1 : NOBODY;
        if (slot == NOBODY) {
            return;
        }
        double right = event.getOffsetX() - xs[slot];
        double down = event.getOffsetY() - ys[slot];
        if (phase == Phase.CLICKING && LongPress.isMovement(right, down)) {
            enter(Phase.DRAGGING);
        }
        if (phase != Phase.CLICKING) {
            double spread = spread();
            xs[slot] += right;
            ys[slot] += down;
            if (ids[1] != NOBODY) {
                board.pan(-right / 2, -down / 2);
                board.zoom(spread() / spread, (xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2);
            } else if (phase == Phase.DRAGGING) {
                board.pan(-right, -down);
            }
        }
        followButtons(event.getButtons());
    }

    /** A second mouse button comes and goes in move events. The first one to go up makes the chord. */
    private void followButtons(int now) {
        if (phase == Phase.CHORDING && (buttons & ~now) != 0) {
            release();
        } else if (phase != Phase.DRAGGING) {
            enter(now == (LEFT | RIGHT) ? Phase.CHORDING : phase);
        }
        buttons = now;
    }

    private void up(PointerEvent event) {
        if (ids[1] != NOBODY) {
            int stays = event.getPointerId() == ids[0] ? 1 : 0;
            ids[0] = ids[stays];
            xs[0] = xs[stays];
            ys[0] = ys[stays];
            ids[1] = NOBODY;
        } else if (event.getPointerId() == ids[0]) {
            release();
            reset();
        }
    }

    private void release() {
        if (phase == Phase.CLICKING && isOnFrame()) {
            board.glide(direction(xs[0], camera.width()), direction(ys[0], camera.height()));
        } else if (phase == Phase.CLICKING) {
            board.primary(cell());
        } else if (phase == Phase.CHORDING && !isOnFrame()) {
            board.click(Request.Click.Kind.CHORD, cell());
        }
        enter(Phase.SPENT);
    }

    private void reset() {
        ids[0] = NOBODY;
        ids[1] = NOBODY;
        enter(Phase.IDLE);
    }

    private void enter(Phase next) {
        phase = next;
        if (phase != Phase.CLICKING) {
            longPress.cancel();
        }
        boolean pressing = (phase == Phase.CLICKING || phase == Phase.CHORDING) && !isOnFrame();
        view.press(pressing ? cell() : null, phase == Phase.CHORDING);
    }

    /** In a blog, the wheel belongs to the article until the board has been clicked. */
    private void wheel(WheelEvent event) {
        if (framed && !Dom.hasFocus()) {
            return;
        }
        event.preventDefault();
        double unit = event.getDeltaMode() == 0 ? 1 : event.getDeltaMode() == 1 ? Camera.USUAL_CELL : camera.height();
        double right = event.getDeltaX() * unit;
        double down = event.getDeltaY() * unit;
        if (event.getCtrlKey()) {
            board.zoom(1 - Math.max(-20, Math.min(20, down)) / 100, event.getOffsetX(), event.getOffsetY());
        } else if (event.getShiftKey() && right == 0) {
            board.pan(down, 0);
        } else {
            board.pan(right, down);
        }
    }

    private Place cell() {
        return new Place(camera.cellX(xs[0]), camera.cellY(ys[0]));
    }

    private double spread() {
        return Math.max(1, Math.sqrt((xs[0] - xs[1]) * (xs[0] - xs[1]) + (ys[0] - ys[1]) * (ys[0] - ys[1])));
    }

    private boolean isOnFrame() {
        return Math.min(Math.min(xs[0], camera.width() - xs[0]), Math.min(ys[0], camera.height() - ys[0]))
                < Camera.FRAME;
    }

    /** The outer fifths of each side belong to the corners' arrows. */
    private static int direction(double position, int length) {
        return position < length / 5.0 ? -1 : position > length * 4 / 5.0 ? 1 : 0;
    }
}
