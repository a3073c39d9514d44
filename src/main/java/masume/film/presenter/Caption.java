package masume.film.presenter;

import masume.film.Film;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The words under the bar. */
public record Caption(String title, @Nullable Message subtitle) {
    /** A visitor's film has no translation. */
    static Caption asWritten(Film.Still still) {
        return new Caption(still.scene().isCard() ? "" : still.scene().title(), null);
    }
}
