package masume.film.web;

import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.widget.SettingsForm;
import masume.film.presenter.FilmPresenter;
import masume.film.presenter.Programme;
import org.teavm.jso.dom.html.HTMLElement;

/** Wires the film's page. */
public final class FilmPage {
    private FilmPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            Programme programme = Programme.of(page, new SessionMemory());
            var screen = new Screen(body);
            var presenter = new FilmPresenter(page, programme, screen);
            screen.load(programme.film());
            screen.connect(presenter.screening());
            if (programme.isVisitors()) {
                VisitorsFilm.show(body, programme, presenter.isHosts());
                body.show("next-work", presenter.hasNext());
            }
            body.onClick("copy-link", presenter::copyLink);
            body.onClick("next-work", presenter::goOn);
            for (HTMLElement link : body.all("a")) {
                Dom.onClick(link, presenter::onLink);
            }
            SettingsForm.mount(body, page.settings());
            presenter.open();
        });
    }
}
