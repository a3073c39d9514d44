package masume.about.presenter;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import masume.core.Refusal;
import masume.core.Results;
import masume.core.WorkQueue;
import masume.page.saves.SlotKeys;
import masume.page.storage.Aside;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/** A backup's entries on their way into the store. Where both have a thing, its {@link JoinRule} decides. */
final class StorageImport {
    private final Map<String, String> entries = new LinkedHashMap<>();
    private final Map<String, @Nullable String> before = new LinkedHashMap<>();
    private final Store store;
    private boolean addsWaitingGames;

    /** The jobs change nothing yet, and refuse results that cannot be read. */
    StorageImport(Store store, Map<String, String> imported, WorkQueue jobs) {
        this.store = store;

        jobs.forEach(imported.entrySet(), entry -> add(entry.getKey(), entry.getValue(), jobs));
    }

    private void add(String name, String text, WorkQueue jobs) {
        JoinRule rule = JoinRule.of(name);
        String present = store.text(name);
        if (rule == JoinRule.LEAVE_OUT || text.equals(present)) {
            return;
        }
        if (rule == JoinRule.UNITE_RESULTS) {
            uniteResults(name, text, jobs);
        } else if (present == null || rule == JoinRule.REPLACE) {
            entries.put(name, text);
        } else if (rule == JoinRule.KEEP_BOTH) {
            entries.put(Aside.KEPT.nameFor(Aside.originOf(name), text), text);
            addsWaitingGames |= SlotKeys.isSlot(name);
        } else if (rule == JoinRule.REPLACE_AND_KEEP) {
            entries.put(Aside.KEPT.nameFor(name, present), present);
            entries.put(name, text);
        } else if (rule != JoinRule.KEEP_OWN) {
            joinProgress(name, present, text, rule);
        }
    }

    private void uniteResults(String name, String text, WorkQueue jobs) {
        var results = new Results();
        jobs.then(() -> results.list()
                .addAll(requireNonNullElse(store.read(name, Results::decode), new Results())
                        .list()));
        jobs.then(() -> {
            Results theirs = Results.decode(text);
            jobs.then(() -> results.merge(theirs));
            jobs.then(() -> entries.put(name, results.encode()));
        });
    }

    /** If either cannot be read, nobody can tell which is further, and neither is thrown away. */
    private void joinProgress(String name, String present, String text, JoinRule rule) {
        try {
            entries.put(name, rule.join(present, text));
        } catch (Refusal unreadable) {
            entries.put(Aside.UNREADABLE.nameFor(name, text), text);
        }
    }

    boolean addsWaitingGames() {
        return addsWaitingGames;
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
