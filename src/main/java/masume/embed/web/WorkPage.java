package masume.embed.web;

import masume.browser.Page;
import masume.browser.Root;
import masume.browser.Texts;
import masume.page.works.HostedWork;

/** Wires a work's page, which needs no code unless it is embedded. Then the work's game takes its place. */
public final class WorkPage {
    private WorkPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            if (page.isEmbedded()) {
                HostedWork.goTo(page, playLinkIn(body));
            }
        });
    }

    /** In the language of the moment. */
    static String playLinkIn(Root root) {
        return root.all(".play." + Texts.language()).get(0).getAttribute("href");
    }
}
