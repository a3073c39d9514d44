package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Copies text, or shows it to be copied by hand where the clipboard is out of reach (plain http, a frame). */
public final class Clipboard {
    private Clipboard() {}

    public static void copy(String text) {
        write(text, () -> Notices.flash("site.copied"), () -> {
            HTMLElement notice = Notices.show("site.copy-by-hand");
            HTMLInputElement field = Dom.as(Dom.append(notice, "textarea", ""));
            field.setAttribute("aria-label", Texts.get("site.copy-by-hand"));
            field.setReadOnly(true);
            field.setValue(text);
            field.select();
        });
    }

    @JSBody(
            params = {"text", "done", "failed"},
            script = "navigator.clipboard ? navigator.clipboard.writeText(text).then(done, failed) : failed();")
    private static native void write(String text, Callback done, Callback failed);
}
