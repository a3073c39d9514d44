package masume.home.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.home.presenter.HomeView;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The lines under the cards. */
final class HomeDisplay implements HomeView {
    private final Root root;

    HomeDisplay(Root root) {
        this.root = root;
    }

    /** A host may have omitted it. */
    boolean has(String page) {
        return !root.all("[data-way=" + page + "]").isEmpty();
    }

    @Override
    public void showDaily(String page, boolean done, int mistakesDue, @Nullable String address) {
        for (HTMLElement link : root.all("[data-daily=" + page + "]")) {
            Dom.mark(link, "data-done", done);
            if (address != null) {
                SiteHeader.link(link, address);
            }
            HTMLElement due = new Root(link).emptied("due");
            if (mistakesDue > 0) {
                Texts.append(due, "home.due", mistakesDue);
            }
        }
    }

    @Override
    public void showStreak(Message streak) {
        root.text("streak", streak);
    }

    @Override
    public void showWaiting(List<Offer> offers) {
        HTMLElement list = root.emptied("waiting");
        offers.forEach(offer -> addLink(list, offer));
    }

    @Override
    public void showRooms(List<Room> rooms) {
        HTMLElement list = root.emptied("rooms");
        for (Room room : rooms) {
            HTMLElement row = Dom.append(list, "li", "");
            addLink(row, room.offer());
            HTMLElement button = Dom.append(row, "button", "quiet");
            Texts.append(button, "home.room.forget");
            Dom.onClick(button, room.forget());
        }
    }

    private static void addLink(HTMLElement parent, Offer offer) {
        HTMLElement link = Dom.append(parent, "a", "");
        SiteHeader.link(link, offer.address());
        Texts.append(Dom.append(link, "b", ""), offer.title());
        Texts.append(Dom.append(link, "small", ""), offer.game());
    }
}
