package masume.home.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.home.presenter.HomeView;
import masume.page.message.Message;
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
    public void showStreak(String piece, Message streak) {
        root.text(piece + "-streak", streak);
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
