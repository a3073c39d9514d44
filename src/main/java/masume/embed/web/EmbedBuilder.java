package masume.embed.web;

import java.util.ArrayList;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.embed.presenter.Snippet;
import masume.page.Address;
import masume.page.Sharing;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the snippet for what is ticked, and the very same snippet live. */
final class EmbedBuilder {
    private final Root root;
    private final String site;
    private String previewed = "";

    EmbedBuilder(Root root, String site, Sharing sharing) {
        this.root = root;
        this.site = site;
        Dom.on(root.part("accent"), "change", event -> root.input("own-accent").setChecked(true));
        Dom.on(root.part("choices"), "change", event -> update());
        root.onClick("copy-snippet", () -> sharing.copy(root.input("snippet").getValue()));
        Texts.onChange(this::update);
        update();
    }

    private void update() {
        Snippet snippet = ticked();
        root.part("choices").setAttribute("data-piece", snippet.piece());
        root.input("snippet").setValue(root.input("as-frame").isChecked() ? snippet.asFrame() : snippet.withScript());
        if (!snippet.element().equals(previewed)) {
            previewed = snippet.element();
            root.part("preview").setInnerHTML(snippet.preview());
        }
    }

    private Snippet ticked() {
        HTMLElement radio = root.all("[name=piece]:checked").get(0);
        String piece = radio.getAttribute("value");
        int height = heightOf(radio);
        var options = new ArrayList<Address.Pair>();
        for (HTMLElement option : root.all("[data-for=" + piece + "] :checked, [data-for=all] [name]:checked")) {
            options.add(new Address.Pair(option.getAttribute("name"), option.getAttribute("value")));
            height = Math.max(height, heightOf(option));
        }
        if (root.input("own-accent").isChecked()) {
            options.add(new Address.Pair(
                    "accent", TextInput.colour(root.input("accent").getValue())));
        }
        HTMLElement label = Dom.as(radio.getParentNode());
        String title = label.querySelector("." + Texts.language()).getTextContent();
        return new Snippet(site, piece, title, height, options);
    }

    private static int heightOf(HTMLElement choice) {
        return choice.hasAttribute("data-height") ? TextInput.integer(choice.getAttribute("data-height")) : 0;
    }
}
