package masume.film.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Keys;
import masume.core.Figures;
import masume.core.TextInput;
import masume.film.Film;
import masume.film.Scene;
import masume.film.presenter.FilmPresenter;
import masume.film.presenter.FilmView;
import masume.page.Message;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The drawn bar, the captions and the controls. */
final class FilmDisplay implements FilmView {
    private final Root root;
    private final Film film;
    private final HTMLElement bar;
    private final HTMLInputElement scrubber;
    private int shownScene;

    FilmDisplay(Root root, Film film) {
        this.root = root;
        this.film = film;
        bar = root.part("bar");
        scrubber = root.input("scrubber");
        scrubber.setAttribute("max", "" + (film.frameCount() - 1));
        for (Scene scene : film.scenes()) {
            HTMLElement mark = Dom.append(root.part("scenes"), "span", scene.isCard() ? "card" : "act");
            mark.getStyle().setProperty("flex-grow", "" + scene.frameCount());
        }
    }

    void connect(FilmPresenter presenter) {
        root.onClick("play", presenter::toggle);
        root.onClick("copy-link", presenter::copyLink);
        Dom.on(scrubber, "input", event -> presenter.scrub(TextInput.integer(scrubber.getValue())));
        for (HTMLElement link : root.all("a")) {
            Dom.onClick(link, presenter::onLink);
        }
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            if (Keys.isForGame(event) && event.getKey().equals(" ") && !Keys.isOnControl(event)) {
                event.preventDefault();
                presenter.toggle();
            }
        });
    }

    @Override
    public boolean prefersStillness() {
        return Page.prefersReducedMotion();
    }

    @Override
    public void show(Film.Still still) {
        bar.setTextContent(still.text());
        bar.setAttribute("data-frame", "" + still.number());
        scrubber.setValue("" + still.number());
        root.text("clock", Figures.clock(still.start(), 0) + " / " + Figures.clock(film.millis(), 0));
        if (shownScene != still.scene().number()) {
            showScene(still.scene());
        }
    }

    private void showScene(Scene scene) {
        shownScene = scene.number();
        Message caption = Message.of("film.scene." + shownScene);
        root.text("scene-title", scene.title());
        root.text("subtitle", Texts.in("en", caption));
        scrubber.setAttribute("aria-valuetext", Texts.get(caption));
        List<HTMLElement> marks = root.within("scenes").all("span");
        for (int i = 0; i < marks.size(); i++) {
            Dom.mark(marks.get(i), "data-current", i + 1 == shownScene);
        }
    }

    @Override
    public void showPlaying(boolean running, boolean wanted) {
        root.setState(running ? "playing" : "paused");
        root.text("play", Message.of(wanted ? "site.pause" : "site.play"));
    }

    @Override
    public void offerWayOut(boolean offered) {
        root.show("way-out", offered);
    }
}
