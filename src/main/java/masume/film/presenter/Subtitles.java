package masume.film.presenter;

import masume.film.Film;
import masume.film.Scene;
import masume.page.message.Message;

/** The captions of the site's own film. They follow what a scene shows and never run ahead of it, so at first an act has only its number. */
final class Subtitles {
    private static final String KANJI_NUMERALS = "一二三四五六七八九十";
    private static final String[] NUMERALS = {"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};

    private Subtitles() {}

    static Caption of(Film.Still still) {
        Scene scene = still.scene();
        // A card is its own title.
        String title = scene.isCard()
                ? ""
                : still.mayBeNamed() ? scene.title() : scene.title().substring(0, 1);
        boolean opensFilm = scene.number() == 1;
        if (!still.mayBeNamed() && !scene.isCard()) {
            return new Caption(title, Message.of("film.act", NUMERALS[KANJI_NUMERALS.indexOf(title)]));
        }
        return new Caption(title, still.mayBeNamed() && !opensFilm ? Message.of("film.scene." + scene.number()) : null);
    }
}
