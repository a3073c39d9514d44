package masume.film.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.film.presenter.Programme;
import masume.page.message.Message;

/** Marks a visitor's film as theirs, and points the page's links at it. */
final class VisitorsFilm {
    private VisitorsFilm() {}

    static void show(Root root, Programme programme, boolean isHosted) {
        Dom.mark(root.element(), "data-hosted", isHosted);
        Dom.mark(root.element(), "data-visitors", true);
        Dom.mark(root.element(), "data-titled", !programme.title().isEmpty());
        root.text(
                "title",
                programme.title().isEmpty()
                        ? Message.of("film.untitled")
                        : Message.of("site.as-typed", programme.title()));
        SiteHeader.link(root.part("full-page"), "index.html" + programme.fragment());
        SiteHeader.link(root.part("to-studio"), "../studio/index.html" + programme.fragment());
        Texts.setTitle(
                isHosted && !programme.title().isEmpty()
                        ? Message.of("site.as-typed", programme.title())
                        : Message.of("film.visitors"));
    }
}
