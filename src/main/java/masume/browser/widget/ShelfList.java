package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.page.editor.ShelfPresenter;
import masume.page.message.Message;
import masume.page.time.Clock;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The list of an editor's works, and under it those that can still be restored. */
final class ShelfList {
    private final Root root;
    private List<ShelfPresenter.Entry> shown = List.of();

    ShelfList(Root root) {
        this.root = root;
    }

    void connect(ShelfPresenter shelf) {
        root.onClick("new-work", () -> {
            shelf.startNew();
            Dom.scrollToTop();
        });
        Dom.on(root.part("shelf"), "click", event -> {
            HTMLElement row = Dom.target(event, "li");
            HTMLElement button = Dom.target(event, "button");
            if (row != null && button != null) {
                String id = row.getAttribute("data-work");
                switch (button.getClassName()) {
                    case "close" -> shelf.delete(id);
                    case "restore" -> shelf.restore(id);
                    default -> {
                        shelf.pick(id);
                        Dom.scrollToTop();
                    }
                }
                HTMLElement inSight = root.part("works").querySelector("[aria-current]");
                Dom.focus(inSight == null ? root.part("new-work") : inSight);
            }
        });
    }

    void show(List<ShelfPresenter.Entry> works) {
        if (works.equals(shown)) {
            return;
        }
        shown = works;
        HTMLElement kept = root.emptied("works");
        HTMLElement deleted = root.emptied("deleted-works");
        for (ShelfPresenter.Entry work : works) {
            addRow(work.deleted() ? deleted : kept, work);
        }
        root.show("bin", deleted.hasChildNodes());
    }

    private static void addRow(HTMLElement list, ShelfPresenter.Entry work) {
        HTMLElement row = Dom.append(list, "li", "");
        row.setAttribute("data-work", work.id());
        HTMLElement name = Dom.append(row, work.deleted() ? "p" : "button", "work");
        Message title = ShelfPresenter.nameOf(work.title());
        Texts.append(Dom.append(name, "b", ""), title);
        Dom.append(name, "time", "note").setTextContent(localTime(Clock.MILLIS_AT_2020 + 60_000.0 * work.changedAt()));
        if (work.inSight()) {
            name.setAttribute("aria-current", "true");
        }
        HTMLElement button = Dom.append(row, "button", work.deleted() ? "restore" : "close");
        if (work.deleted()) {
            Texts.append(button, "editor.restore");
        } else {
            Texts.append(Dom.append(button, "span", "unseen"), "editor.delete", title);
        }
    }

    /** As 2026-12-25 21:00, which happens to be how Swedish writes it. */
    @JSBody(params = "millis", script = "return new Date(millis).toLocaleString('sv').slice(0, -3);")
    private static native String localTime(double millis);
}
