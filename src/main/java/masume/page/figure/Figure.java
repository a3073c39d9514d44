package masume.page.figure;

import masume.drawing.Drawing;
import masume.page.message.Language;

/** A work as pictures, one for each of its pages, which are counted from 0. They all have one size. */
public interface Figure {
    /** The author's words, or empty. */
    String title();

    Drawing draw(int page);

    /** What the picture shows, for a reader who cannot see it. */
    String describe(int page, Language language);

    /** In emoji, as a text that its editor reads. */
    String asEmoji(int page);

    /** It has a goal, a queue or a question. */
    boolean canBePlayed();

    default int pages() {
        return 1;
    }

    default String comment(int page) {
        return "";
    }

    /** What a reader must know that the picture cannot show; or empty. */
    default String fact(Language language) {
        return "";
    }

    /** All pages but the first give its answer away. */
    default boolean hasSolution() {
        return false;
    }

    /** Its pages are frames, which follow each other by themselves. */
    default boolean isFilm() {
        return false;
    }

    /** For how long the page is shown where nobody turns it. */
    default int millis(int page) {
        return page == pages() - 1 ? 2000 : 1000;
    }

    /** The page that stands for all. */
    default int poster() {
        return 0;
    }

    /** The title, and then the picture in words. */
    default String alternative(int page, Language language) {
        return title().isEmpty()
                ? describe(page, language)
                : language.say("figure.titled", title(), describe(page, language));
    }
}
