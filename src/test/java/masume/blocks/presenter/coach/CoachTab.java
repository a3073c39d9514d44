package masume.blocks.presenter.coach;

import java.util.List;
import java.util.function.Consumer;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.message.Message;

/** The page of reviews in a fake browser. */
public final class CoachTab extends FakePage implements CoachView {
    public final CoachPresenter presenter;
    public List<Entry> games;

    /** Null on the menu. */
    public Report report;

    Moment moment;

    public CoachTab(FakeBrowser browser, String path) {
        super(browser, path);
        presenter = new CoachPresenter(environment, this);
        press(CoachPresenter::open);
    }

    public CoachTab press(Consumer<CoachPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    @Override
    public void showMenu(List<Entry> kept) {
        games = kept;
        report = null;
    }

    @Override
    public void showReport(Report shown) {
        report = shown;
    }

    @Override
    public void showMoment(Moment shown) {
        moment = shown;
    }

    @Override
    public String inWords(Message message) {
        return words(message);
    }
}
