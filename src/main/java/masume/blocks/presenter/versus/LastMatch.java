package masume.blocks.presenter.versus;

import masume.blocks.versus.MatchReplay;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** The match that has ended last, so that it can still be watched and shared after a reload. */
final class LastMatch {
    /** Its key, and what {@code ?game=} says while its ending is in sight. */
    static final String NAME = "versus.last";

    private LastMatch() {}

    static void keep(Environment page, String replay) {
        page.store().write(NAME, replay);
    }

    static boolean exists(Environment page) {
        return page.store().text(NAME) != null;
    }

    static @Nullable MatchReplay read(Environment page) {
        return page.store().read(NAME, MatchReplay::decode);
    }
}
