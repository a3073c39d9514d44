package masume.blocks.presenter.versus;

import masume.blocks.versus.MatchReplay;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** The match that has ended last, so that it can still be watched and shared after a reload. */
final class LastMatch {
    /** Its key, and what {@code ?game=} says while its ending is in sight. */
    static final String NAME = "versus.last";

    private LastMatch() {}

    /** A match in an article must not take the place of the player's own. */
    static void keep(Environment page, String replay) {
        if (!page.isEmbedded()) {
            page.store().write(NAME, replay);
        }
    }

    static boolean exists(Environment page) {
        return !page.isEmbedded() && page.store().text(NAME) != null;
    }

    static @Nullable MatchReplay read(Environment page) {
        return exists(page) ? page.store().read(NAME, MatchReplay::decode) : null;
    }
}
