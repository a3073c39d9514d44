package masume.film.web;

import java.util.List;
import java.util.function.IntConsumer;
import masume.browser.Dom;
import masume.browser.Texts;
import masume.core.Figures;
import masume.core.TextInput;
import masume.film.Film;
import masume.film.Scene;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The drawn bar, the captions and the scrubber. */
final class FilmView {
    private final HTMLElement bar = Dom.byId("bar");
    private final HTMLInputElement scrubber = Dom.input("scrubber");
    private final Film film;
    private @Nullable Scene shownScene;

    FilmView(Film film, IntConsumer onScrub) {
        this.film = film;
        scrubber.setAttribute("max", "" + (film.frameCount() - 1));
        Dom.on(scrubber, "input", event -> onScrub.accept(TextInput.integer(scrubber.getValue())));
        for (Scene scene : film.scenes()) {
            HTMLElement mark = Dom.append(Dom.byId("scenes"), "span", scene.isCard() ? "card" : "act");
            mark.getStyle().setProperty("flex-grow", "" + scene.frameCount());
        }
    }

    void show(Film.Still still) {
        bar.setTextContent(still.text());
        bar.setAttribute("data-frame", "" + still.number());
        scrubber.setValue("" + still.number());
        Dom.text("clock", Figures.clock(still.start(), 0) + " / " + Figures.clock(film.millis(), 0));
        Scene scene = still.scene();
        if (shownScene == null || shownScene.number() != scene.number()) {
            shownScene = scene;
            String key = "film.scene." + scene.number();
            Dom.text("scene-title", scene.title());
            Dom.text("subtitle", Texts.in("en", key));
            scrubber.setAttribute("aria-valuetext", Texts.get(key));
            List<HTMLElement> marks = Dom.all("#scenes span");
            for (int i = 0; i < marks.size(); i++) {
                Dom.mark(marks.get(i), "data-current", i + 1 == scene.number());
            }
        }
    }

    void showWanted(boolean playing) {
        Texts.put("play", playing ? "site.pause" : "site.play");
    }

    void offerWayOut(boolean offered) {
        Dom.show("way-out", offered);
    }
}
