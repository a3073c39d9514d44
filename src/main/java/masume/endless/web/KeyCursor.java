package masume.endless.web;

import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Keys;
import masume.browser.Notices;
import masume.browser.Texts;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Arrows move a cursor, and the view follows it. Enter or Space opens or chords, F marks, and C chords. */
final class KeyCursor {
    private final Camera camera;
    private final BoardView view;
    private final Mirror mirror;
    private final Controls controls;
    private @Nullable Place cursor;

    KeyCursor(Camera camera, BoardView view, Mirror mirror, Controls controls) {
        this.camera = camera;
        this.view = view;
        this.mirror = mirror;
        this.controls = controls;
        HTMLElement canvas = Dom.byId("board");
        Dom.on(canvas, "keydown", (KeyboardEvent event) -> {
            if (Keys.isForGame(event) && handle(Keys.name(event), event)) {
                event.preventDefault();
            }
        });
        Dom.on(canvas, "pointerdown", event -> {
            cursor = null;
            view.showCursor(null);
        });
    }

    private boolean handle(String key, KeyboardEvent event) {
        switch (key) {
            case "arrowleft" -> step(-1, 0, event);
            case "arrowright" -> step(1, 0, event);
            case "arrowup" -> step(0, -1, event);
            case "arrowdown" -> step(0, 1, event);
            case "enter", " " -> act(event, controls::primary);
            case "f" -> act(event, cell -> controls.click(Request.Click.Kind.MARK, cell));
            case "c" -> act(event, cell -> controls.click(Request.Click.Kind.CHORD, cell));
            case "+", "=", "-" ->
                controls.zoom(key.equals("-") ? 0.8 : 1.25, camera.width() / 2.0, camera.height() / 2.0);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A key never acts on a cell that the player cannot see to be chosen. */
    private void act(KeyboardEvent event, Consumer<Place> action) {
        if (cursor == null || !isInView(cursor)) {
            moveTo(camera.middleX(), camera.middleY());
        } else if (!event.isRepeat()) {
            action.accept(cursor);
        }
    }

    private void step(int right, int down, KeyboardEvent event) {
        if (event.isShiftKey()) {
            controls.glide(right, down);
            return;
        }
        Place from = cursor != null && isInView(cursor) ? cursor : new Place(camera.middleX(), camera.middleY());
        moveTo(from.x() + right, from.y() + down);
        if (!isInView(new Place(from.x() + 3 * right, from.y() + 3 * down))) {
            controls.pan(right * camera.cell(), down * camera.cell());
        }
    }

    private void moveTo(int x, int y) {
        if (mirror.rules().contains(x, y)) {
            cursor = new Place(x, y);
            view.showCursor(cursor);
            announce();
        }
    }

    void announce() {
        char cell = cursor == null ? Mirror.UNKNOWN : mirror.cell(cursor.x(), cursor.y());
        if (cursor != null && (Cells.isOpen(cell) || Cells.isCovered(cell))) {
            String face = Cells.isNumber(cell) ? String.valueOf(cell) : Texts.get("endless.cell." + cell);
            Notices.announce(face + " (" + cursor.x() + ", " + cursor.y() + ")");
        }
    }

    private boolean isInView(Place cell) {
        return cell.x() >= camera.cellX(0)
                && cell.x() <= camera.cellX(camera.width())
                && cell.y() >= camera.cellY(0)
                && cell.y() <= camera.cellY(camera.height());
    }
}
