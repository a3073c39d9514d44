package masume.browser;

import masume.page.tab.ShareRequest;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page {@code share/} in a frame, in a dialog that takes the frame's height. */
final class ShareDialog {
    private static final String ID = "share-dialog";

    private ShareDialog() {}

    /** Each time anew, since a frame that is sent elsewhere adds to the history. */
    static void open(ShareRequest request) {
        HTMLElement dialog = Dom.append(Dom.document().getBody(), "dialog", "");
        dialog.setId(ID);
        dialog.setAttribute("aria-label", Texts.get("site.share"));
        Dom.append(dialog, "h2", "").setTextContent(Texts.get("site.share"));
        HTMLElement close = Dom.append(dialog, "button", "close");
        close.setAttribute("aria-label", Texts.get("site.close"));
        HTMLElement frame = Dom.create("iframe");
        String theme = Dom.document().getDocumentElement().getAttribute("data-theme");
        frame.setTitle(Texts.get("site.share"));
        frame.setAttribute("allow", "clipboard-write; web-share");
        frame.setAttribute(
                "src",
                "../share/index.html?embed=1&lang=" + Texts.language() + "&theme=" + theme
                        + request.fragment(new BrowserUrls()));
        dialog.appendChild(frame);
        show(dialog, frame, close);
    }

    /** Keys that are pressed in the frame never reach the dialog, so the frame tells of Escape. */
    @JSBody(
            params = {"dialog", "frame", "button"},
            script = """
            var gone = new AbortController(), until = {signal: gone.signal};
            function close() { dialog.close(); }
            addEventListener('message', function (event) {
              if (event.source !== frame.contentWindow) return;
              if (event.data.masume === 'size') frame.style.height = event.data.detail.height + 'px';
              if (event.data.masume === 'end') close();
            }, until);
            addEventListener('hashchange', close, until);
            button.onclick = close;
            dialog.onclose = function () { gone.abort(); dialog.remove(); };
            dialog.showModal();""")
    private static native void show(HTMLElement dialog, HTMLElement frame, HTMLElement button);
}
