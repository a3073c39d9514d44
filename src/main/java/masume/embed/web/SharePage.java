package masume.embed.web;

import masume.browser.Page;
import masume.embed.presenter.SharePresenter;

/** Wires the page that every Share button opens. */
public final class SharePage {
    private SharePage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new ShareDisplay(body, page.notices());
            var presenter = new SharePresenter(page, view);
            view.connect(presenter, page.embeddingPage()::ended);
            presenter.open();
        });
    }
}
