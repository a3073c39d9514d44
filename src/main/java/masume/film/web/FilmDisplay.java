package masume.film.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.ReplayBar;
import masume.film.Film;
import masume.film.Scene;
import masume.film.presenter.Caption;
import masume.film.presenter.FilmPresenter;
import masume.film.presenter.FilmView;
import masume.page.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** The drawn bar, the captions and the controls. */
final class FilmDisplay implements FilmView {
    private final Root root;

    private final HTMLElement bar;
    private final ReplayBar controls;
    private int shownScene;

    FilmDisplay(Root root, Film film) {
        this.root = root;

        bar = root.part("bar");
        controls = new ReplayBar(root.within("controls"));
        controls.setLength(film.millis());
        for (Scene scene : film.scenes()) {
            HTMLElement mark = Dom.append(root.part("scenes"), "span", scene.isCard() ? "card" : "act");
            mark.getStyle().setProperty("flex-grow", "" + scene.frameCount());
        }
    }

    void connect(FilmPresenter presenter) {
        controls.connect(presenter);
        root.onClick("copy-link", presenter::copyLink);

        for (HTMLElement link : root.all("a")) {
            Dom.onClick(link, presenter::onLink);
        }
    }

    @Override
    public boolean prefersStillness() {
        return Page.prefersReducedMotion();
    }

    @Override
    public void show(Film.Still still, Caption caption) {
        DrawnBar.show(bar, still);
        root.text("scene-title", caption.title());
        Message subtitle = caption.subtitle();
        root.text("subtitle", subtitle == null ? "" : Texts.in("en", subtitle));
        controls.showPosition(still.start());
        if (shownScene != still.scene().number()) {
            showScene(still.scene());
        }
    }

    private void showScene(Scene scene) {
        shownScene = scene.number();
        List<HTMLElement> marks = root.within("scenes").all("span");
        for (int i = 0; i < marks.size(); i++) {
            Dom.mark(marks.get(i), "data-current", i + 1 == shownScene);
        }
    }

    @Override
    public void showPlaying(boolean running, boolean wanted) {
        root.setState(running ? "playing" : "paused");
        controls.showPlaying(wanted);
    }
}
