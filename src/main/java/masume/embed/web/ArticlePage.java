package masume.embed.web;

import masume.browser.Page;

/** Wires the sample article, which has nothing of its own: its embeds are a blog's. */
public final class ArticlePage {
    private ArticlePage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {});
    }
}
