package masume.embed.web;

import masume.browser.Page;
import masume.embed.presenter.EmbedPresenter;

/** Wires the embed builder. */
public final class EmbedPage {
    private EmbedPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            String configured = body.element().getAttribute("data-site");
            var view = new EmbedDisplay(body);
            var presenter =
                    new EmbedPresenter(page, view, page.address().resolve(configured.isEmpty() ? ".." : configured));
            view.connect(presenter, page.sharing());
            presenter.open();
        });
    }
}
