package masume.blocks.web.drill;

import masume.blocks.Field;
import masume.blocks.presenter.drill.DrillEditor;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.browser.widget.PointerEvent;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Paints on the field in the editor: by mouse or finger, or with a cursor that the arrow keys move. */
final class Brush {
    private final Root root;
    private final HTMLElement board;
    private final DrillEditor editor;
    /** As it was when the stroke began: the field may grow under the finger. */
    private TextRectangle box;

    private boolean down;
    private int x;
    private int y;

    private Brush(Root root, DrillEditor editor) {
        this.root = root;
        this.editor = editor;
        board = root.part("board");
        box = board.getBoundingClientRect();
    }

    static void mount(Root root, DrillEditor editor) {
        var brush = new Brush(root, editor);
        Dom.on(brush.board, "pointerdown", brush::begin);
        Dom.on(brush.board, "pointermove", brush::drag);
        Dom.on(brush.board, "lostpointercapture", event -> brush.down = false);
        Dom.on(root.part("well"), "keydown", brush::onKey);
    }

    private boolean isEditing() {
        return "editing".equals(root.element().getAttribute("data-state"));
    }

    private void begin(PointerEvent event) {
        if (isEditing() && !down) {
            event.captureOn(board);
            down = true;
            box = board.getBoundingClientRect();
            moveTo(column(event), row(event));
            editor.beginStroke(x, y);
        }
    }

    /** A quick stroke skips cells between two events. */
    private void drag(PointerEvent event) {
        while (down && moveTo(x + Integer.signum(column(event) - x), y + Integer.signum(row(event) - y))) {
            editor.continueStroke(x, y);
        }
    }

    private int column(PointerEvent event) {
        return (int) (event.rightOf(box) * Field.WIDTH);
    }

    private int row(PointerEvent event) {
        return (int) ((1 - event.below(box)) * Field.VISIBLE_ROWS);
    }

    private void onKey(KeyboardEvent event) {
        if (isEditing() && Keys.isForGame(event) && take(Keys.name(event))) {
            event.preventDefault();
        }
    }

    private boolean take(String key) {
        switch (key) {
            case "arrowleft" -> moveTo(x - 1, y);
            case "arrowright" -> moveTo(x + 1, y);
            case "arrowup" -> moveTo(x, y + 1);
            case "arrowdown" -> moveTo(x, y - 1);
            case " ", "enter" -> editor.beginStroke(x, y);
            case "backspace", "delete" -> editor.type(x, y, '.');
            default -> {
                return key.length() == 1 && editor.type(x, y, key.charAt(0));
            }
        }
        return true;
    }

    /** Tells whether that is another cell. */
    private boolean moveTo(int column, int row) {
        int before = y * Field.WIDTH + x;
        x = Math.max(0, Math.min(Field.WIDTH - 1, column));
        y = Math.max(0, Math.min(Field.VISIBLE_ROWS - 1, row));
        root.part("cursor").setAttribute("style", "--x:" + x + ";--y:" + y);
        return y * Field.WIDTH + x != before;
    }
}
