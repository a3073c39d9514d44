package masume.mines.web;

import masume.browser.Dom;
import masume.browser.widget.Keys;
import masume.mines.Grid;
import masume.mines.presenter.table.Gesture;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The keys of an ARIA grid: arrows, Home and End move the focus; Enter or Space clicks; F flags. */
final class KeyInput {
    private KeyInput() {}

    static void connect(MinefieldView view, Gesture.Listener listener) {
        Dom.on(view.table(), "keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            int target = destination(view.grid(), view.cursor(), key, view.isTurned());
            boolean acts = key.equals("enter") || key.equals(" ") || key.equals("f");
            if (!Keys.isForGame(event) || (target == MinefieldView.NOWHERE && !acts)) {
                return;
            }
            event.preventDefault();
            if (!acts) {
                view.setCursor(target);
                view.focusCursor();
                view.reveal(target);
            } else if (!event.isRepeat()) {
                listener.on(key.equals("f") ? Gesture.FLAG : Gesture.CLICK, view.cursor(), Dom.timeOf(event));
            }
        });
    }

    private static int destination(Grid grid, int from, String key, boolean turned) {
        int x = turned ? grid.y(from) : grid.x(from);
        int y = turned ? grid.x(from) : grid.y(from);
        int right = (turned ? grid.height() : grid.width()) - 1;
        int bottom = (turned ? grid.width() : grid.height()) - 1;
        switch (key) {
            case "arrowleft" -> x = Math.max(0, x - 1);
            case "arrowright" -> x = Math.min(right, x + 1);
            case "arrowup" -> y = Math.max(0, y - 1);
            case "arrowdown" -> y = Math.min(bottom, y + 1);
            case "home" -> x = 0;
            case "end" -> x = right;
            case "pageup" -> y = 0;
            case "pagedown" -> y = bottom;
            default -> {
                return MinefieldView.NOWHERE;
            }
        }
        return turned ? grid.cell(y, x) : grid.cell(x, y);
    }
}
