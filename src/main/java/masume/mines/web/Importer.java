package masume.mines.web;

import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.ScriptTransport;
import masume.browser.widget.FilePicker;
import masume.mines.presenter.ImportAnswer;
import masume.page.Message;
import masume.page.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Takes a file that is picked or dropped, or a text that is pasted anywhere on the page, to the {@link BoardReader}.
 * Either may have megabytes, so it stays on the browser's side.
 */
public final class Importer {
    private static final int MIDDLE = 1;

    private final Notices notices;
    private final Consumer<String> answered;

    private Importer(Notices notices, Consumer<String> answered) {
        this.notices = notices;
        this.answered = answered;
    }

    /** The root holds the file input, and the field and button for a text. */
    public static void mount(Root root, Notices notices, Consumer<String> answered) {
        var importer = new Importer(notices, answered);
        new FilePicker(root.input("import"), ImportAnswer.LARGEST_KILOBYTES, notices).onFile(importer::ask);
        root.onClick("import-text", () -> importer.askAbout(typedIn(root.input("board-text"))));
        Dom.onWindow("paste", event -> {
            if (!isInField(event)) {
                importer.askAbout(pastedIn(event));
            }
        });
        // On Linux the middle button pastes: in Chromium when it goes up, and in Firefox on its click.
        for (String type : new String[] {"mouseup", "auxclick"}) {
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

    private void askAbout(JSObject text) {
        notices.clear();
        ask(null, text);
    }

    private void ask(@Nullable JSObject bytes, JSObject text) {
        ScriptTransport.require(
                "boardreader",
                () -> answered.accept(call(bytes, text)),
                () -> notices.show(Message.of("site.not-fetched")));
    }

    @JSBody(params = "field", script = "return [field.value];")
    private static native JSObject typedIn(HTMLElement field);

    @JSBody(params = "event", script = "return [event.clipboardData.getData('text')];")
    private static native JSObject pastedIn(Event event);

    @JSBody(
            params = {"bytes", "text"},
            script = "return window.masumeReadBoard(new Int8Array(bytes || 0), text[0]);")
    private static native String call(@Nullable JSObject bytes, JSObject text);
}
