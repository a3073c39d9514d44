package masume.browser;

import java.util.List;
import masume.core.Refusal;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Messages that float over the page, so that they move nothing. */
public final class Notices {
    private static final int BRIEF_MILLIS = 3500;
    private static final int MOST_AT_ONCE = 4;

    private Notices() {}

    /** Shows a message until it is dismissed. An open dialog covers the page, so it holds the latest one itself. */
    public static HTMLElement show(String key, Object... arguments) {
        HTMLElement inDialog = Dom.document().querySelector("dialog[open] .notices");
        if (inDialog == null) {
            return showOnPage(key, arguments);
        }
        inDialog.setTextContent("");
        return add(inDialog, key, arguments);
    }

    /** For what stays true after a dialog has closed. It replaces an earlier message that says the same. */
    public static HTMLElement showOnPage(String key, Object... arguments) {
        String text = Texts.in("en", key, arguments);
        List<HTMLElement> earlier = Dom.all("#notices .notice");
        for (int i = 0; i < earlier.size(); i++) {
            if (i <= earlier.size() - MOST_AT_ONCE || text.equals(earlier.get(i).getAttribute("data-text"))) {
                earlier.get(i).delete();
            }
        }
        HTMLElement notice = add(Dom.byId("notices"), key, arguments);
        notice.setAttribute("data-text", text);
        return notice;
    }

    private static HTMLElement add(HTMLElement list, String key, Object... arguments) {
        HTMLElement notice = Dom.append(list, "div", "notice");
        Texts.append(Dom.append(notice, "p", ""), key, arguments);
        HTMLElement close = Dom.append(notice, "button", "close");
        close.setAttribute("aria-label", Texts.get("site.close"));
        Dom.on(close, "click", event -> notice.delete());
        return notice;
    }

    /** A new attempt makes what was said of the last one stale. */
    public static void clear() {
        for (HTMLElement notice : Dom.all(".notice")) {
            notice.delete();
        }
    }

    public static void flash(String key, Object... arguments) {
        HTMLElement notice = show(key, arguments);
        Window.setTimeout(notice::delete, BRIEF_MILLIS);
    }

    public static void refuse(Refusal refusal) {
        show(refusal.key(), refusal.arguments());
    }

    /** Says what was refused, and then why. */
    public static void refuse(String key, Refusal cause) {
        Texts.append(show(key).querySelector("p"), cause.key(), cause.arguments());
    }

    public static HTMLElement offer(String key, String actionKey, Runnable action) {
        HTMLElement notice = showOnPage(key);
        HTMLElement button = Dom.append(notice, "button", "");
        notice.insertBefore(button, notice.querySelector(".close"));
        Texts.append(button, actionKey);
        Dom.on(button, "click", event -> {
            notice.delete();
            action.run();
        });
        return notice;
    }

    /** Tells screen readers alone. A new node is read even if it repeats the last. */
    public static void announce(String text) {
        Dom.append(Dom.emptied("announcer"), "p", "").setTextContent(text);
    }
}
