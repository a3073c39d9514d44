package masume.blocks.presenter.saves;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Setup;
import masume.blocks.play.Replay;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/** The replays of the games that the records list. */
final class BestReplays {
    /** A longer one would take room that saved games need. */
    static final int LONGEST = 20_000;

    private static final String PREFIX = "blocks.best.";

    private final Store store;

    BestReplays(Store store) {
        this.store = store;
    }

    static String nameOf(Setup setup, int score, int millis) {
        return startFor(setup) + score + "-" + millis;
    }

    private static String startFor(Setup setup) {
        return PREFIX + BlocksSaves.kindOf(setup) + ".";
    }

    /** Keeps this one if it is listed, and drops those of its kind that no longer are. */
    void keep(Replay replay, String name, List<String> listed) {
        for (String stored : store.readableNames(startFor(replay.setup()))) {
            if (!listed.contains(stored)) {
                store.remove(stored);
            }
        }
        String text = replay.encode();
        if (listed.contains(name) && text.length() <= LONGEST) {
            store.tryWrite(name, text);
        }
    }

    boolean has(String name) {
        return store.text(name) != null;
    }

    @Nullable
    Replay read(String name) {
        return store.read(name, Replay::decode);
    }

    List<Replay> all() {
        var all = new ArrayList<Replay>();
        for (String name : store.readableNames(PREFIX)) {
            Replay replay = read(name);
            if (replay != null) {
                all.add(replay);
            }
        }
        return all;
    }
}
