package masume.browser.widget;

import java.util.function.Consumer;
import masume.browser.BrowserText;
import masume.browser.Callback;
import masume.browser.Dom;
import masume.browser.Receiver;
import masume.page.Message;
import masume.page.Notices;
import masume.page.PickedFile;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLInputElement;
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

    /** For a file that may or may not be text. */
    public void onFile(Consumer<PickedFile> listener) {
        onPick(file -> readText(
                file,
                text -> readBytes(
                        file,
                        bytes -> listener.accept(new PickedFile(copyOf(bytes), text.toString())),
                        Dom.callback(this::fail))));
    }

    private void onPick(Consumer<JSObject> reader) {
        Dom.on(input, "change", event -> {
            if (input.getFiles().getLength() == 0) {
                return;
            }
            notices.clear();
            JSObject file = input.getFiles().item(0);
            if (size(file) > maxKilobytes * 1024.0) {
                notices.show(Message.of("file.too-large", maxKilobytes));
            } else {
                reader.accept(file);
            }
            // Otherwise picking the same file again would go unnoticed.
            input.setValue("");
        });
    }

    private void readText(JSObject file, Consumer<CharSequence> done) {
        JSObject reader = readAsText(file);
        Dom.on(reader, "load", event -> done.accept(new BrowserText(resultOf(reader), 0)));
        Dom.on(reader, "error", event -> fail());
    }

    /** TeaVM's own copy would bring a memory allocator into the page. */
    private static byte[] copyOf(Int8Array bytes) {
        byte[] copy = new byte[bytes.getLength()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = bytes.get(i);
        }
        return copy;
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
            script = "file.arrayBuffer().then(function (buffer) { done(new Int8Array(buffer)); }, failed);")
    private static native void readBytes(JSObject file, Receiver<Int8Array> done, Callback failed);

    @JSBody(params = "reader", script = "return [reader.result];")
    private static native JSObject resultOf(JSObject reader);
}
