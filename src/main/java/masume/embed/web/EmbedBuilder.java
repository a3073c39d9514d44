package masume.embed.web;

import java.util.ArrayList;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.embed.presenter.PastedLink;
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
        Dom.on(root.part("choices"), "change", event -> {
            if (Dom.target(event, "[name=piece], [data-for]:not([data-for=all])") != null) {
                root.input("link").setValue("");
            }
            update();
        });
        Dom.on(root.part("link"), "input", event -> update());
        root.onClick("copy-snippet", () -> sharing.copy(root.input("snippet").getValue()));
        Texts.onChange(this::update);
        update();
    }

    private void update() {
        Snippet snippet = ticked(takeLink());
        root.part("choices").setAttribute("data-piece", snippet.link().isEmpty() ? snippet.piece() : "");
        root.input("snippet").setValue(root.input("as-frame").isChecked() ? snippet.asFrame() : snippet.withScript());
        if (!snippet.element().equals(previewed)) {
            previewed = snippet.element();
            root.part("preview").setInnerHTML(snippet.preview());
        }
    }

    /** Ticks the pasted link's piece, and returns that link; or nothing, if there is none that can be embedded. */
    private String takeLink() {
        String pasted = root.input("link").getValue();
        String link = PastedLink.foundIn(pasted, site);
        boolean known = false;
        for (HTMLElement radio : root.all("[name=piece]")) {
            known |= radio.getAttribute("value").equals(PastedLink.pageOf(link));
        }
        known &= PastedLink.holdsItsWork(link);
        if (known) {
            root.choose("piece", PastedLink.pageOf(link));
        }
        boolean bad = !known && !TextInput.trim(pasted).isEmpty();
        root.show("bad-link", bad);
        root.enable("copy-snippet", !bad);
        return known ? link : "";
    }

    private Snippet ticked(String link) {
        HTMLElement radio = root.all("[name=piece]:checked").get(0);
        String piece = radio.getAttribute("value");
        int height = heightOf(radio);
        var options = new ArrayList<Address.Pair>();
        for (HTMLElement option : root.all(
                "[data-for=" + (link.isEmpty() ? piece : "none") + "] :checked, [data-for=all] [name]:checked")) {
            options.add(new Address.Pair(option.getAttribute("name"), option.getAttribute("value")));
            height = Math.max(height, heightOf(option));
        }
        if (root.input("own-accent").isChecked()) {
            options.add(new Address.Pair(
                    "accent", TextInput.colour(root.input("accent").getValue())));
        }
        HTMLElement label = Dom.as(radio.getParentNode());
        String title = label.querySelector("." + Texts.language()).getTextContent();
        return new Snippet(site, piece, link, title, height, options);
    }

    private static int heightOf(HTMLElement choice) {
        return choice.hasAttribute("data-height") ? TextInput.integer(choice.getAttribute("data-height")) : 0;
    }
}
