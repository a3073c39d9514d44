package masume.embed.web;

import masume.browser.Page;

/** Wires the embed builder. */
public final class EmbedPage {
    private EmbedPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            String configured = body.element().getAttribute("data-site");
            new EmbedBuilder(body, page.address().resolve(configured.isEmpty() ? ".." : configured), page.sharing());
        });
    }
}
