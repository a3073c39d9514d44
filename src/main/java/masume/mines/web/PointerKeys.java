package masume.mines.web;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.mines.presenter.PointerSettings;
import masume.mines.presenter.table.Gesture;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The keys that act on the cell under the pointer, and the fields in which they are chosen. */
final class PointerKeys {
    private PointerKeys() {}

    static void connect(Root root, MinefieldView table, PointerSettings settings, Gesture.Listener listener) {
        onKeyIn(root.part("open-key"), key -> settings.bind(Gesture.OPEN, key));
        onKeyIn(root.part("flag-key"), key -> settings.bind(Gesture.FLAG, key));
        // Over a cell, such a key has no other meaning.
        Dom.first("keydown", (KeyboardEvent event) -> {
            Gesture gesture = settings.gestureOf(Keys.name(event));
            int cell = gesture != null && Keys.isForGame(event) ? table.cellUnderPointer() : MinefieldView.NOWHERE;
            if (gesture != null && cell != MinefieldView.NOWHERE) {
                event.preventDefault();
                if (!event.isRepeat()) {
                    listener.on(gesture, cell, Dom.timeOf(event));
                }
            }
        });
    }

    private static void onKeyIn(HTMLElement field, Consumer<String> bind) {
        Dom.on(field, "keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            if (!Keys.isModified(event) && !List.of("tab", "shift", "escape").contains(key)) {
                event.preventDefault();
                bind.accept(key);
            }
        });
    }
}
