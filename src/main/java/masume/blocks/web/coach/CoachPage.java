package masume.blocks.web.coach;

import masume.blocks.presenter.coach.CoachPresenter;
import masume.browser.Page;

/** Wires the page of reviews. */
public final class CoachPage {
    private CoachPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new CoachDisplay(body);
            var presenter = new CoachPresenter(page, view);
            view.connect(presenter);
            presenter.open();
        });
    }
}
