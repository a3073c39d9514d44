package masume.film.web;

import masume.browser.Page;
import masume.film.presenter.StudioPresenter;

/** Wires the studio. */
public final class StudioPage {
    private StudioPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new StudioDisplay(body);
            var presenter = new StudioPresenter(page, view);
            view.connect(presenter);
            presenter.open();
        });
    }
}
