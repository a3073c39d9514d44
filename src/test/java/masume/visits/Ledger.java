package masume.visits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.page.FakeBrowser;
import masume.page.FakePage;

/** The games that the player has a right to find again: begun, saved, and neither ended nor given up. */
final class Ledger {
    private final List<Progress> owed = new ArrayList<>();
    private final Map<String, Progress> decoded = new HashMap<>();

    List<Progress> owed() {
        return owed;
    }

    /** A page that has said that it cannot save promises nothing. */
    void saw(Progress progress, FakePage page) {
        if (!page.notices.hasSaid("cannot save")) {
            release(progress);
            owed.add(progress);
        }
    }

    /** The player has ended this game or given it up. A state of it that is further on is still owed. */
    void release(Progress progress) {
        owed.removeIf(earlier -> earlier.leadsTo(progress));
    }

    /** What is owed and lies nowhere in the storage, at least as far on as it was seen. */
    List<Progress> missingFrom(FakeBrowser browser) {
        List<Progress> saved = browser.storage.values().stream()
                .filter(value -> value.startsWith("m1.") || value.startsWith("b1."))
                .map(value -> decoded.computeIfAbsent(value, Progress::ofSave))
                .toList();
        return missingFrom(saved);
    }

    List<Progress> missingFrom(List<Progress> found) {
        return owed.stream()
                .filter(game -> found.stream().noneMatch(game::leadsTo))
                .toList();
    }
}
