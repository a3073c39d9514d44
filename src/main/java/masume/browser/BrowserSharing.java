package masume.browser;

import masume.page.message.Message;
import masume.page.tab.ShareRequest;
import masume.page.tab.Sharing;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.typedarrays.Int8Array;

/** The clipboard, the share sheet and downloads. Where the clipboard is out of reach (plain http, a frame), text is shown to be copied by hand. */
final class BrowserSharing implements Sharing {
    private static final int DOWNLOAD_MILLIS = 60_000;

    private final NoticeList notices;
    private final Clock clock;
    private @Nullable ShareDialog shareDialog;

    BrowserSharing(NoticeList notices, Clock clock) {
        this.notices = notices;
        this.clock = clock;
    }

    @Override
    public void copy(String text) {
        write(text, () -> notices.flash(Message.of("site.copied")), () -> showForCopying(text));
    }

    private void showForCopying(String text) {
        HTMLElement notice = notices.add(Message.of("site.copy-by-hand"));
        HTMLInputElement field = Dom.as(Dom.append(notice, "textarea", ""));
        field.setAttribute("aria-label", Texts.get("site.copy-by-hand"));
        field.setReadOnly(true);
        field.setValue(text);
        field.select();
    }

    @Override
    public void share(Message line, String link) {
        String text = Texts.get(line) + "\n" + link;
        openSheet(text, () -> copy(text));
    }

    @Override
    public void offer(ShareRequest request) {
        shareDialog = shareDialog == null ? new ShareDialog() : shareDialog;
        shareDialog.open(request);
    }

    @Override
    public Download newFile() {
        JSObject parts = newList();
        return new Download() {
            @Override
            public void add(String part) {
                addText(parts, part);
            }

            @Override
            public void saveAs(String name) {
                save(name, urlOf(parts));
            }
        };
    }

    @Override
    public void saveFile(String name, byte[] content) {
        save(name, urlOf(listOf(Int8Array.copyFromJavaArray(content))));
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

    // A frame may be forbidden the sheet. The other errors mean that the player has closed it, or that it is open
    // already.
    @JSBody(
            params = {"text", "missing"},
            script = "navigator.share ? navigator.share({text: text}).then(null, function (error) {"
                    + " /Abort|InvalidState/.test(error.name) || missing(); }) : missing();")
    private static native void openSheet(String text, Callback missing);

    @JSBody(
            params = "parts",
            script = "return URL.createObjectURL(new Blob(parts, {type: 'application/octet-stream'}));")
    private static native String urlOf(JSObject parts);

    @JSBody(script = "return [];")
    private static native JSObject newList();

    @JSBody(
            params = {"parts", "text"},
            script = "parts.push(new Blob([text]));")
    private static native void addText(JSObject parts, String text);

    @JSBody(params = "bytes", script = "return [bytes];")
    private static native JSObject listOf(Int8Array bytes);

    @JSBody(params = "url", script = "URL.revokeObjectURL(url);")
    private static native void revoke(String url);
}
