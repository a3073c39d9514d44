package masume.about.presenter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import masume.core.Results;
import masume.core.WorkQueue;
import masume.page.editor.DraftKeys;
import masume.page.saves.ResultLog;
import masume.page.saves.SlotKeys;
import masume.page.storage.Aside;
import masume.page.storage.Settings;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/** A backup's entries on their way into the store. Results are joined, and a game, a draft or a code that is displaced is kept. */
final class StorageImport {
    private final Map<String, String> entries = new LinkedHashMap<>();
    private final Map<String, @Nullable String> before = new LinkedHashMap<>();
    private final Store store;
    private boolean displacesGames;

    /** The jobs change nothing yet, and refuse results that cannot be read. */
    StorageImport(Store store, Map<String, String> imported, WorkQueue jobs) {
        this.store = store;

        jobs.forEach(imported.entrySet(), entry -> {
            // Without its date a game counts as just played, so an old backup's visits do not expire on arrival.
            if (!entry.getKey().startsWith(SlotKeys.PLAYED)
                    && !entry.getKey().startsWith(Settings.PREFIX + Settings.hostingOf(""))) {
                add(entry.getKey(), entry.getValue(), jobs);
            }
        });
    }

    private void add(String name, String text, WorkQueue jobs) {
        if (ResultLog.isStoredUnder(name)) {
            var results = new Results();
            jobs.then(() -> results.list()
                    .addAll(requireNonNullElse(store.read(name, Results::decode), new Results())
                            .list()));
            jobs.then(() -> {
                Results theirs = Results.decode(text);
                jobs.then(() -> results.merge(theirs));
                jobs.then(() -> entries.put(name, results.encode()));
            });
            return;
        }
        String present = store.text(name);
        if (DraftKeys.isEarlier(name) && (present != null || entries.containsKey(name))) {
            // There is one place for an earlier draft, and what this browser has written comes first.
            return;
        }
        if (present != null && !present.equals(text)) {
            keep(name, present);
        }
        entries.put(name, text);
    }

    private void keep(String name, String present) {
        boolean game = SlotKeys.isSlot(name);
        if (game || name.startsWith(Settings.PREFIX + Settings.secretFor(""))) {
            entries.put(Aside.KEPT.nameFor(name, present), present);
            displacesGames |= game;
        } else if (DraftKeys.isDraft(name)) {
            entries.put(DraftKeys.earlierThan(name), present);
        }
    }

    boolean displacesGames() {
        return displacesGames;
    }

    /** Tells whether there was room for all of it. If not, nothing has changed. */
    boolean apply() {
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            String present = store.text(entry.getKey());
            if (!store.tryWrite(entry.getKey(), entry.getValue())) {
                undo();
                return false;
            }
            before.put(entry.getKey(), present);
        }
        return true;
    }

    /** The import has gone through, so the dates of the games that it displaced no longer apply. */
    void forgetDates() {
        for (String name : entries.keySet()) {
            if (!requireNonNull(entries.get(name)).equals(before.get(name))) {
                store.remove(SlotKeys.PLAYED + name);
            }
        }
    }

    /** The storage has no transactions. Going back step by step passes only through states that have fitted. */
    void undo() {
        var names = new ArrayList<>(before.keySet());
        for (int i = names.size() - 1; i >= 0; i--) {
            String text = before.get(names.get(i));
            if (text == null) {
                store.remove(names.get(i));
            } else {
                store.write(names.get(i), text);
            }
        }
    }
}
