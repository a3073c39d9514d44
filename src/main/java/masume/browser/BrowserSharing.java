package masume.browser;

import masume.page.Clock;
import masume.page.Message;
import masume.page.Sharing;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.typedarrays.Int8Array;

/** The clipboard and downloads. Where the clipboard is out of reach (plain http, a frame), text is shown to be copied by hand. */
final class BrowserSharing implements Sharing {
    private static final int DOWNLOAD_MILLIS = 60_000;

    private final NoticeList notices;
    private final Clock clock;

    BrowserSharing(NoticeList notices, Clock clock) {
        this.notices = notices;
        this.clock = clock;
    }

    @Override
    public void copy(String text) {
        write(text, () -> notices.flash(Message.of("site.copied")), () -> {
            HTMLElement notice = notices.add(Message.of("site.copy-by-hand"));
            HTMLInputElement field = Dom.as(Dom.append(notice, "textarea", ""));
            field.setAttribute("aria-label", Texts.get("site.copy-by-hand"));
            field.setReadOnly(true);
            field.setValue(text);
            field.select();
        });
    }

    @Override
    public void copy(Message message) {
        copy(Texts.get(message));
    }

    @Override
    public Download newFile() {
        JSObject parts = newList();
        return new Download() {
            @Override
            public void add(byte[] part) {
                addPart(parts, Int8Array.copyFromJavaArray(part));
            }

            @Override
            public void saveAs(String name) {
                save(name, urlOf(parts));
            }
        };
    }

    private void save(String name, String url) {
        HTMLElement link = Dom.create("a");
        link.setAttribute("href", url);
        link.setAttribute("download", name);
        link.click();
        clock.after(DOWNLOAD_MILLIS, () -> revoke(url));
    }

    @JSBody(
            params = {"text", "done", "failed"},
            script = "navigator.clipboard ? navigator.clipboard.writeText(text).then(done, failed) : failed();")
    private static native void write(String text, Callback done, Callback failed);

    @JSBody(
            params = "parts",
            script = "return URL.createObjectURL(new Blob(parts, {type: 'application/octet-stream'}));")
    private static native String urlOf(JSObject parts);

    @JSBody(script = "return [];")
    private static native JSObject newList();

    @JSBody(
            params = {"parts", "bytes"},
            script = "parts.push(new Blob([bytes]));")
    private static native void addPart(JSObject parts, Int8Array bytes);

    @JSBody(params = "url", script = "URL.revokeObjectURL(url);")
    private static native void revoke(String url);
}
