package masume.film.presenter;

import java.util.function.Consumer;
import masume.film.Film;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.editor.Editor;
import masume.page.editor.FakeEditorPanel;

/** The studio in a tab of a fake browser. */
final class StudioTab extends FakePage implements StudioView, FilmView {
    final FakeEditorPanel panel = new FakeEditorPanel(this);
    final StudioPresenter presenter;
    Film film;
    Film.Still still;

    StudioTab(FakeBrowser browser, String rest) {
        super(browser, "studio/" + rest);
        presenter = new StudioPresenter(environment, this);
        act(presenter::open);
    }

    StudioTab press(Consumer<StudioPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    StudioTab type(String text) {
        return press(page -> page.editor().type(text, Editor.Typing.KEY));
    }

    @Override
    public FilmView screen() {
        return this;
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void load(Film loaded) {
        film = loaded;
    }

    @Override
    public void show(Film.Still shown, Caption caption) {
        still = shown;
    }

    @Override
    public void showPlaying(boolean running, boolean wanted) {}
}
