package masume.film.web;

import masume.browser.Page;
import masume.browser.widget.SettingsForm;
import masume.film.Film;
import masume.film.presenter.FilmPresenter;

/** Wires the film's page. */
public final class FilmPage {
    private FilmPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var film = new Film();
            var view = new FilmDisplay(body, film);
            var presenter = new FilmPresenter(page, film, view);
            view.connect(presenter);
            SettingsForm.mount(body, page.settings());
            presenter.open();
        });
    }
}
