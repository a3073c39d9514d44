package masume.film.presenter;

import masume.core.Refusal;
import masume.film.Film;
import masume.film.script.Script;
import masume.page.Environment;
import masume.page.message.Message;

/**
 * Which film the page shows: the site's own, or a visitor's from a link.
 *
 * @param title of a visitor's film
 * @param fragment the link's, with its hash sign; empty for the site's own film
 */
public record Programme(Film film, String title, String fragment) {
    /** Playing writes over the link, so the tab remembers it. A link that cannot be read gives the site's film. */
    public static Programme of(Environment page, TabMemory memory) {
        String arrived = page.address().fragment();
        String fragment = arrived;
        // Frames of one site share a tab's memory, and leave their fragments alone.
        if (!page.embeddingPage().exists()) {
            fragment = FilmLink.isOne(fragment) ? fragment : memory.recall();
        }
        Programme programme = FilmLink.isOne(fragment) ? linked(page, fragment) : new Programme(new Film(), "", "");
        if (!page.embeddingPage().exists()) {
            memory.keep(programme.fragment);
            page.visibility().onRestored(() -> memory.keep(programme.fragment));
        }
        if (!FilmLink.isOne(fragment) && isStrayFrame(page.address().decode(arrived), programme.film)) {
            page.notices().show(Message.of("film.one-frame"));
        }
        return programme;
    }

    /** Someone has passed on the address while a visitor's film was playing in it. */
    private static boolean isStrayFrame(String fragment, Film own) {
        boolean pictures = false;
        for (int i = 0; i < fragment.length(); i++) {
            pictures |= fragment.charAt(i) > '~';
        }
        return pictures && !own.hasFrame(fragment.substring(1));
    }

    private static Programme linked(Environment page, String fragment) {
        try {
            Script script = Script.read(FilmLink.scriptIn(page.address(), fragment));
            return new Programme(script.film(), script.title(), fragment);
        } catch (Refusal cause) {
            page.notices()
                    .offer(
                            Message.badLink(cause),
                            Message.of("film.to-studio"),
                            () -> page.address().visit("../studio/index.html" + fragment));
            return new Programme(new Film(), "", "");
        }
    }

    public boolean isVisitors() {
        return !fragment.isEmpty();
    }
}
