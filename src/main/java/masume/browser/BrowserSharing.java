package masume.browser;

import masume.page.Clock;
import masume.page.Message;
import masume.page.Sharing;
import org.teavm.jso.JSBody;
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
    public void saveFile(String name, byte[] content) {
        HTMLElement link = Dom.create("a");
        String url = urlOf(Int8Array.copyFromJavaArray(content));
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
            params = "bytes",
            script = "return URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));")
    private static native String urlOf(Int8Array bytes);

    @JSBody(params = "url", script = "URL.revokeObjectURL(url);")
    private static native void revoke(String url);
}
