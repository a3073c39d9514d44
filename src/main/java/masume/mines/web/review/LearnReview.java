package masume.mines.web.review;

import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.mines.presenter.learn.ReviewLine;
import masume.mines.presenter.review.ReviewPresenter;

/** Wires the review script. */
public final class LearnReview {
    private LearnReview() {}

    public static void main(String[] args) {
        Page.join((page, body) -> {
            var view = new ReviewDisplay(body);
            view.connect(new ReviewPresenter(page, view, ScriptTransport.toPage(ReviewLine.SCRIPT)));
        });
    }
}
