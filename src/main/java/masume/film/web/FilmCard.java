package masume.film.web;

import masume.film.presenter.Trailer;
import masume.page.Environment;
import org.teavm.jso.dom.html.HTMLElement;

/** Plays the film in its card on the front page. */
public final class FilmCard {
    private FilmCard() {}

    public static void mount(Environment page, HTMLElement bar) {
        Trailer.play(page, still -> DrawnBar.show(bar, still));
    }
}
