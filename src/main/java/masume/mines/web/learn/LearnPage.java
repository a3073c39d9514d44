package masume.mines.web.learn;

import masume.browser.Page;
import masume.browser.widget.LongPress;
import masume.mines.presenter.learn.LearnPresenter;
import masume.mines.web.Importer;
import masume.mines.web.MinefieldView;

/** Wires the page of lessons, reviews and puzzles. */
public final class LearnPage {
    private LearnPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var table = new MinefieldView(body.within("body"), page.clock());
            var view = new LearnDisplay(body, table);
            var presenter = new LearnPresenter(page, view);
            view.connect(presenter);
            Importer.mount(body, page.notices(), presenter::openImported);
            table.connect(page.visibility(), new LongPress(page.clock()), presenter::on);
            presenter.open();
        });
    }
}
