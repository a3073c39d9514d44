package masume.blocks.presenter.saves;

import masume.blocks.play.Replay;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** The game that has ended last, which the coach lists among the player's own. */
public final class LastGame {
    private static final String NAME = "blocks.last";

    private LastGame() {}

    /** A game in an article must not take the place of the player's own, and neither must one that has no review. */
    public static void keep(Environment page, Replay replay) {
        if (!page.isEmbedded() && replay.setup().mode().hasFinesse()) {
            String text = replay.encode();
            if (text.length() > BestReplays.LONGEST || !page.store().tryWrite(NAME, text)) {
                page.store().remove(NAME);
            }
        }
    }

    public static @Nullable Replay read(Environment page) {
        return page.store().read(NAME, Replay::decode);
    }
}
