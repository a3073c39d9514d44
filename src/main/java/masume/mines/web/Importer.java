package masume.mines.web;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.FilePicker;
import masume.mines.presenter.Importing;
import masume.page.message.Notices;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;

/** Takes a file that is picked or dropped, or a text that is pasted anywhere on the page. */
public final class Importer {
    private static final int MIDDLE = 1;

    private Importer() {}

    /** The root holds the file input, and the field and button for a text. The listener gets a file's bytes and its text. */
    public static void mount(Root root, Notices notices, BiConsumer<byte[], CharSequence> listener) {
        Consumer<String> onText = text -> {
            notices.clear();
            listener.accept(new byte[0], text);
        };
        new FilePicker(root.input("import"), Importing.LARGEST_KILOBYTES, notices).onFile(listener);
        root.onClick("import-text", () -> onText.accept(root.input("board-text").getValue()));
        Dom.onWindow("paste", event -> {
            if (!isInField(event)) {
                onText.accept(Dom.pastedText(event));
            }
        });
        // On Linux the middle button pastes: in Chromium when it goes up, and in Firefox on its click.
        for (String type : List.of("mouseup", "auxclick")) {
            Dom.onWindow(type, (MouseEvent event) -> {
                if (event.getButton() == MIDDLE && !isInField(event) && Dom.target(event, "a") == null) {
                    event.preventDefault();
                }
            });
        }
    }

    private static boolean isInField(Event event) {
        return Dom.target(event, "input[type=text], textarea") != null;
    }
}
