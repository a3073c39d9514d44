package masume.endless.web;

import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.widget.Keys;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Arrows move the cursor or, with Shift, the view. Enter or Space opens or chords, F marks, C chords, and P pings. */
final class BoardKeys {
    private BoardKeys() {}

    static void connect(HTMLElement canvas, BoardPresenter board) {
        Dom.on(canvas, "keydown", (KeyboardEvent event) -> {
            if (Keys.isForGame(event) && handle(event, board)) {
                event.preventDefault();
            }
        });
        Dom.on(canvas, "pointerdown", event -> board.cursor().hide());
    }

    private static boolean handle(KeyboardEvent event, BoardPresenter board) {
        switch (Keys.name(event)) {
            case "arrowleft" -> step(event, board, -1, 0);
            case "arrowright" -> step(event, board, 1, 0);
            case "arrowup" -> step(event, board, 0, -1);
            case "arrowdown" -> step(event, board, 0, 1);
            case "enter", " " -> act(event, board, board::primary);
            case "f" -> act(event, board, cell -> board.click(Request.Click.Kind.MARK, cell));
            case "c" -> act(event, board, cell -> board.click(Request.Click.Kind.CHORD, cell));
            case "p" -> act(event, board, board::ping);
            case "+", "=" -> board.zoomStep(true);
            case "-" -> board.zoomStep(false);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void step(KeyboardEvent event, BoardPresenter board, int right, int down) {
        if (event.isShiftKey()) {
            board.glide(right, down);
        } else {
            board.cursor().step(right, down);
        }
    }

    private static void act(KeyboardEvent event, BoardPresenter board, Consumer<Place> action) {
        if (!event.isRepeat()) {
            board.cursor().act(action);
        }
    }
}
