package masume.about.presenter;

import static java.nio.charset.StandardCharsets.UTF_8;

import masume.page.FakeBrowser;
import masume.page.FakePage;

/** The about page in a fake browser. */
public final class AboutTab extends FakePage {
    private final BackupPresenter presenter;
    private boolean asked;

    public AboutTab(FakeBrowser browser) {
        super(browser, "about/");
        presenter = new BackupPresenter(environment, database(), tabs, () -> asked = true);
    }

    public String export() {
        act(presenter::export);
        return savedFile == null ? null : new String(savedFile, UTF_8);
    }

    public void confirm() {
        presenter.confirm();
    }

    public void pick(String text) {
        act(() -> presenter.offer(text));
    }

    /** Picks the file, and says yes if the page asks. */
    public AboutTab importFile(String text) {
        asked = false;
        act(() -> presenter.offer(text));
        if (asked) {
            act(presenter::confirm);
        }
        return this;
    }
}
