package masume.film.presenter;

import java.util.function.Consumer;
import masume.film.Film;
import masume.page.Environment;

/** The film on the front page. It leaves the address alone, and runs only while it can be seen. */
public final class Trailer {
    /** The letter is on its way: something moves at once, and the end is far off. */
    private static final int FROM_MILLIS = 25_000;

    private Trailer() {}

    public static void play(Environment page, Consumer<Film.Still> screen) {
        var projector = new Projector(page.clock(), new Film(), screen, () -> {});
        projector.seek(FROM_MILLIS);
        if (!page.visibility().prefersStillness()) {
            page.visibility().onHidden(projector::pause);
            page.visibility().onShown(projector::play);
            projector.play();
        }
    }
}
