package masume.film.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.widget.Keys;
import masume.film.Frame;
import masume.film.script.Palette;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The emoji to pick from. They are one stop for Tab, and the arrow keys move among them. */
final class PaletteView {
    private final List<HTMLElement> buttons = new ArrayList<>();
    private int current;

    PaletteView(HTMLElement palette, Consumer<String> onPick) {
        for (String emoji : Frame.cellsOf(Palette.EMOJI)) {
            HTMLElement button = Dom.append(palette, "button", "");
            button.setTextContent(emoji);
            button.setTabIndex(buttons.isEmpty() ? 0 : -1);
            Dom.onClick(button, () -> onPick.accept(emoji));
            buttons.add(button);
        }
        // The caret stays in the text, and a phone's keyboard as it is.
        Dom.on(palette, "mousedown", Event::preventDefault);
        Dom.on(palette, "keydown", this::onKey);
    }

    private void onKey(KeyboardEvent event) {
        // On a phone they run down two rows, and otherwise along rows of twelve.
        boolean byRows = buttons.get(1).getOffsetTop() == buttons.get(0).getOffsetTop();
        int step = switch (Keys.name(event)) {
            case "arrowleft" -> byRows ? -1 : -2;
            case "arrowright" -> byRows ? 1 : 2;
            case "arrowup" -> byRows ? -12 : -1;
            case "arrowdown" -> byRows ? 12 : 1;
            default -> 0;
        };
        if (step != 0 && !Keys.isModified(event)) {
            event.preventDefault();
            buttons.get(current).setTabIndex(-1);
            current = (current + step + buttons.size()) % buttons.size();
            buttons.get(current).setTabIndex(0);
            buttons.get(current).focus();
        }
    }
}
