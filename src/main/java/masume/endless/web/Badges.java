package masume.endless.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.endless.protocol.Badge;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** A player's colour and sign in the document. */
final class Badges {
    private Badges() {}

    /** The custom property, without its dashes. */
    static String colourOf(int player) {
        return "player-" + Badge.colour(player);
    }

    /** The sign, and after it the name. */
    static void append(HTMLElement parent, int player, Message name) {
        HTMLElement sign = Dom.append(parent, "i", "badge");
        sign.setAttribute("aria-hidden", "true");
        sign.setAttribute("style", style(player));
        sign.setTextContent(Badge.sign(player));
        Texts.append(Dom.append(parent, "bdi", ""), name);
    }

    static String style(int player) {
        return "--player:var(--" + colourOf(player) + ");";
    }
}
