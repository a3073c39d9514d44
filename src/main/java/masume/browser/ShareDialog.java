package masume.browser;

import masume.page.tab.ShareRequest;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The page {@code share/} in a frame, in a dialog that takes the frame's height. */
final class ShareDialog {
    private final HTMLElement dialog = Dom.append(Dom.document().getBody(), "dialog", "");
    private HTMLElement frame = Dom.create("iframe");

    ShareDialog() {
        dialog.setId("share-dialog");
        // The event comes a moment late, by when the dialog may be open again.
        Dom.on(dialog, "close", event -> {
            if (!dialog.hasAttribute("open")) {
                frame.delete();
            }
        });

        Dom.onWindow("hashchange", event -> close(dialog));
        Dom.onWindow("message", event -> {
            switch (messageFrom(frame, event)) {
                case "size" -> frame.getStyle().setProperty("height", heightIn(event) + "px");
                // Escape has been pressed in the frame, from where no key reaches the dialog.
                case "end" -> close(dialog);
                default -> {}
            }
        });
    }

    /** With another frame each time, since one that is sent elsewhere adds to the history. */
    void open(ShareRequest request) {
        String name = Texts.get("site.share");
        String theme = Dom.document().getDocumentElement().getAttribute("data-theme");
        dialog.setTextContent("");
        dialog.setAttribute("aria-label", name);
        Dom.append(dialog, "h2", "").setTextContent(name);
        HTMLElement button = Dom.append(dialog, "button", "close");
        button.setAttribute("aria-label", Texts.get("site.close"));
        Dom.onClick(button, () -> close(dialog));
        frame = Dom.create("iframe");
        frame.setTitle(name);
        frame.setAttribute(
                "src",
                "../share/index.html?embed=1&lang=" + Texts.language() + "&theme=" + theme
                        + request.fragment(new BrowserUrls()));
        // From a file, the frame counts as another origin.
        frame.setAttribute("allow", "clipboard-write *; web-share *");
        dialog.appendChild(frame);
        showModal(dialog);
    }

    @JSBody(
            params = {"frame", "event"},
            script = "return event.source && event.source === frame.contentWindow ? event.data.masume || '' : '';")
    private static native String messageFrom(HTMLElement frame, Event event);

    @JSBody(params = "event", script = "return event.data.detail.height;")
    private static native int heightIn(Event event);

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
