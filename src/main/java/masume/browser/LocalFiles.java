package masume.browser;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.typedarrays.Int8Array;

/** Files on the player's own machine. */
public final class LocalFiles {
    private LocalFiles() {}

    /** Hands over each file that is picked with the input, unless it is larger than the limit. */
    public static void onPick(String inputId, int maxKilobytes, Consumer<byte[]> reader) {
        HTMLInputElement input = Dom.input(inputId);
        Dom.on(input, "change", event -> {
            if (input.getFiles().getLength() == 0) {
                return;
            }
            Notices.clear();
            JSObject file = input.getFiles().item(0);
            if (size(file) > maxKilobytes * 1024.0) {
                Notices.show("file.too-large", maxKilobytes);
            } else {
                read(file, bytes -> reader.accept(bytes.copyToJavaArray()), () -> Notices.show("file.unreadable"));
            }
            // Otherwise picking the same file again would go unnoticed.
            input.setValue("");
        });
    }

    public static void save(String name, byte[] content) {
        HTMLElement link = Dom.document().createElement("a");
        String url = urlOf(Int8Array.copyFromJavaArray(content));
        link.setAttribute("href", url);
        link.setAttribute("download", name);
        link.click();
        Window.setTimeout(() -> revoke(url), 60_000);
    }

    @JSBody(params = "file", script = "return file.size;")
    private static native double size(JSObject file);

    @JSBody(
            params = {"file", "done", "failed"},
            script = "file.arrayBuffer().then(function (buffer) { done(new Int8Array(buffer)); }, failed);")
    private static native void read(JSObject file, Receiver<Int8Array> done, Callback failed);

    @JSBody(
            params = "bytes",
            script = "return URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));")
    private static native String urlOf(Int8Array bytes);

    @JSBody(params = "url", script = "URL.revokeObjectURL(url);")
    private static native void revoke(String url);
}
