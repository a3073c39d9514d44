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
    boolean has(String piece) {
        return !root.all("[data-piece=" + piece + "]").isEmpty();
    }

    @Override
    public void showStreak(String piece, Message streak) {
        root.text(piece + "-streak", streak);
    }

    @Override
    public void showWaiting(List<Offer> offers) {
        HTMLElement list = root.emptied("waiting");
        for (Offer offer : offers) {
            HTMLElement link = Dom.append(list, "a", "");
            SiteHeader.link(link, offer.address());
            Texts.append(Dom.append(link, "b", ""), offer.title());
            Texts.append(Dom.append(link, "small", ""), offer.game());
        }
    }
}
