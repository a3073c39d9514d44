package masume.film.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.ReplayBar;
import masume.film.Film;
import masume.film.Frame;
import masume.film.Scene;
import masume.film.presenter.Caption;
import masume.film.presenter.FilmView;
import masume.page.message.Message;
import masume.page.replay.Playable;
import org.teavm.jso.dom.html.HTMLElement;

/** The drawn bar, its caption, and the controls with a mark for each scene. */
final class Screen implements FilmView {
    private final Root root;
    private final HTMLElement bar;
    private final ReplayBar controls;
    private int shownScene;

    Screen(Root root) {
        this.root = root;
        bar = root.part("bar");
        controls = new ReplayBar(root.within("controls"));
    }

    void connect(Playable player) {
        controls.connect(player);
    }

    /** The bar's type shrinks until the film's widest frame fits. */
    void load(Film film) {
        controls.setLength(film.millis());
        shownScene = 0;
        HTMLElement marks = root.emptied("scenes");
        for (Scene scene : film.scenes()) {
            Dom.append(marks, "span", scene.isCard() ? "card" : "act")
                    .getStyle()
                    .setProperty("flex-grow", "" + scene.millis());
        }
        bar.setAttribute("style", "--cells:" + Math.max(Frame.CELLS, film.widestFrame()));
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
