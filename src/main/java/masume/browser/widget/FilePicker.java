package masume.browser.widget;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.browser.BrowserText;
import masume.browser.Callback;
import masume.browser.Dom;
import masume.browser.Receiver;
import masume.page.message.Message;
import masume.page.message.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** A file input. It refuses a file over its limit, and leaves turning bytes into text to the browser. */
public final class FilePicker {
    private final HTMLInputElement input;
    private final int maxKilobytes;
    private final Notices notices;

    public FilePicker(HTMLInputElement input, int maxKilobytes, Notices notices) {
        this.input = input;
        this.maxKilobytes = maxKilobytes;
        this.notices = notices;
    }

    public void onText(Consumer<CharSequence> listener) {
        onPick(file -> readText(file, listener));
    }

    /** For a file that may or may not be text: it comes both ways. It may be dropped on the page too. */
    public void onFile(BiConsumer<byte[], CharSequence> listener) {
        Consumer<JSObject> reader = file -> readText(
                file,
                text -> readBytes(
                        file, bytes -> listener.accept(new Int8Array(bytes).copyToJavaArray(), text), this::fail));
        onPick(reader);
        Dom.onWindow("dragover", event -> {
            if (bringsFiles(event)) {
                event.preventDefault();
            }
        });
        Dom.onWindow("drop", event -> {
            JSObject file = droppedFile(event);
            if (file != null) {
                event.preventDefault();
                take(file, reader);
            }
        });
    }

    private void take(JSObject file, Consumer<JSObject> reader) {
        notices.clear();
        if (size(file) > maxKilobytes * 1024.0) {
            notices.show(Message.of("file.too-large", maxKilobytes));
        } else {
            reader.accept(file);
        }
    }

    private void onPick(Consumer<JSObject> reader) {
        Dom.on(input, "change", event -> {
            if (input.getFiles().getLength() == 0) {
                return;
            }
            take(input.getFiles().item(0), reader);
            // Otherwise picking the same file again would go unnoticed.
            input.setValue("");
        });
    }

    private void readText(JSObject file, Consumer<CharSequence> done) {
        JSObject reader = readAsText(file);
        Dom.on(reader, "load", event -> done.accept(new BrowserText(resultOf(reader), 0)));
        Dom.on(reader, "error", event -> fail());
    }

    private void fail() {
        notices.show(Message.of("file.unreadable"));
    }

    @JSBody(params = "file", script = "return file.size;")
    private static native double size(JSObject file);

    @JSBody(params = "file", script = "var reader = new FileReader(); reader.readAsText(file); return reader;")
    private static native JSObject readAsText(JSObject file);

    @JSBody(
            params = {"file", "done", "failed"},
            script = "file.arrayBuffer().then(done, failed);")
    private static native void readBytes(JSObject file, Receiver<ArrayBuffer> done, Callback failed);

    @JSBody(params = "reader", script = "return [reader.result];")
    private static native JSObject resultOf(JSObject reader);

    @JSBody(params = "event", script = "return event.dataTransfer.types.indexOf('Files') >= 0;")
    private static native boolean bringsFiles(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer.files[0] || null;")
    private static native @Nullable JSObject droppedFile(Event event);
}
