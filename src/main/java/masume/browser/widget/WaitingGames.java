package masume.browser.widget;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.page.saves.WaitingGame;
import org.teavm.jso.dom.html.HTMLElement;

/** Offers the latest waiting game wherever the markup has a {@code waiting-offer}, and all of them in its {@code waiting-list}. */
public final class WaitingGames {
    private final Root root;
    private Consumer<String> onPick = slot -> {};

    public WaitingGames(Root root) {
        this.root = root;
    }

    /** The listener is given the game's slot. */
    public void connect(Consumer<String> listener) {
        onPick = listener;
    }

    public void show(List<WaitingGame> games) {
        HTMLElement list = root.emptied("waiting-list");
        WaitingGame latest = null;
        for (WaitingGame game : games) {
            Texts.append(addButton(list, game), game.listed());
            latest = latest == null && game.upFront() ? game : latest;
        }
        root.show("waiting", !games.isEmpty());
        for (HTMLElement offer : root.all("[data-part=waiting-offer]")) {
            offer.setTextContent("");
            if (latest != null) {
                HTMLElement button = addButton(offer, latest);
                Texts.append(Dom.append(button, "span", "roomy"), "saves.back-to", latest.name());
                Texts.append(Dom.append(button, "span", "tight"), latest.name());
                addWayToTheRest(offer, games.size() - 1);
            }
        }
    }

    private HTMLElement addButton(HTMLElement parent, WaitingGame game) {
        HTMLElement button = Dom.append(parent, "button", "");
        Dom.onClick(button, () -> onPick.accept(game.slot()));
        return button;
    }

    private static void addWayToTheRest(HTMLElement offer, int count) {
        if (count > 0) {
            HTMLElement button = Dom.append(offer, "button", "more");
            button.setTextContent("+" + count);
            button.setAttribute("data-opens", offer.getAttribute("data-list"));
            Texts.append(Dom.append(button, "span", "unseen"), "saves.more-waiting");
        }
    }
}
