package masume.browser;

import java.util.List;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.time.Clock;
import org.teavm.jso.dom.html.HTMLElement;

/** Notices in the page's list of them. An open dialog covers that, so it holds the latest one itself. */
final class NoticeList implements Notices {
    private static final int BRIEF_MILLIS = 3500;
    private static final int MOST_AT_ONCE = 4;

    private final Root root;
    private final Clock clock;

    NoticeList(Root root, Clock clock) {
        this.root = root;
        this.clock = clock;
    }

    @Override
    public Notice show(Message message) {
        return removalOf(add(message));
    }

    @Override
    public Notice showOnPage(Message message) {
        return removalOf(addToPage(message));
    }

    @Override
    public void flash(Message message) {
        clock.after(BRIEF_MILLIS, show(message)::dismiss);
    }

    @Override
    public Progress progress(Message doing, Runnable stop) {
        HTMLElement notice = addOffer(doing, Message.of("site.cancel"), stop);
        HTMLElement bar = Dom.append(notice.querySelector("p"), "progress", "");
        bar.setAttribute("max", "100");
        bar.setAttribute("aria-hidden", "true");
        notice.querySelector(".close").delete();
        return new Progress() {
            @Override
            public void show(int percent) {
                if (percent > 0) {
                    bar.setAttribute("value", "" + percent);
                }
            }

            @Override
            public void dismiss() {
                notice.delete();
            }
        };
    }

    @Override
    public Notice offer(Message message, Message label, Runnable action) {
        return removalOf(addOffer(message, label, action));
    }

    private HTMLElement addOffer(Message message, Message label, Runnable action) {
        HTMLElement notice = addToPage(message);
        InputGuard.protect(notice);
        HTMLElement button = Dom.append(notice, "button", "");
        notice.insertBefore(button, notice.querySelector(".close"));
        Texts.append(button, label);
        Dom.onClick(button, () -> {
            notice.delete();
            action.run();
        });
        return notice;
    }

    @Override
    public void clear() {
        for (HTMLElement notice : root.all(".notice")) {
            notice.delete();
        }
    }

    /** A new node is read out even if it repeats the last. */
    @Override
    public void announce(Message message) {
        Dom.append(root.emptied("announcer"), "p", "").setTextContent(Texts.get(message));
    }

    HTMLElement add(Message message) {
        HTMLElement inDialog = root.element().querySelector("dialog[open] .notices");
        if (inDialog == null) {
            return addToPage(message);
        }
        inDialog.setTextContent("");
        return append(inDialog, message);
    }

    /** It replaces an earlier notice that says the same. */
    private HTMLElement addToPage(Message message) {
        String text = Texts.in("en", message);
        Root list = root.within("notices");
        List<HTMLElement> earlier = list.all(".notice");
        for (int i = 0; i < earlier.size(); i++) {
            if (i <= earlier.size() - MOST_AT_ONCE || text.equals(earlier.get(i).getAttribute("data-text"))) {
                earlier.get(i).delete();
            }
        }
        HTMLElement notice = append(list.element(), message);
        notice.setAttribute("data-text", text);
        return notice;
    }

    private static HTMLElement append(HTMLElement list, Message message) {
        HTMLElement notice = Dom.append(list, "div", "notice");
        Texts.append(Dom.append(notice, "p", ""), message);
        HTMLElement close = Dom.append(notice, "button", "close");
        close.setAttribute("aria-label", Texts.get("site.close"));
        Dom.onClick(close, notice::delete);
        return notice;
    }

    private static Notice removalOf(HTMLElement notice) {
        return notice::delete;
    }
}
