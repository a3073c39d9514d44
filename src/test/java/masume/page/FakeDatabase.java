package masume.page;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import masume.page.storage.DatabaseConnection;

/** An IndexedDB whose transactions happen at once and answer a moment later. */
public final class FakeDatabase {
    public final Map<String, String> entries = new TreeMap<>();

    /** While it is false, no connection can be opened. */
    public boolean available = true;

    public boolean full;

    private int generation;

    /** As Safari does to a background tab. */
    public void closeConnections() {
        generation++;
    }

    DatabaseConnection.Opener opener(Consumer<Runnable> later) {
        return done -> later.accept(() -> done.accept(available ? new Connection(later) : null));
    }

    private final class Connection implements DatabaseConnection {
        private final Consumer<Runnable> later;
        private int openedIn = generation;

        Connection(Consumer<Runnable> later) {
            this.later = later;
        }

        @Override
        public void read(String key, Consumer<String> found, Runnable failed) {
            String value = entries.get(key);
            later.accept(openedIn == generation ? () -> found.accept(value) : failed);
        }

        @Override
        public void readAll(String start, Consumer<Map<String, String>> found, Runnable failed) {
            var matches = new TreeMap<>(entries);
            matches.keySet().removeIf(key -> !key.startsWith(start));
            later.accept(openedIn == generation ? () -> found.accept(matches) : failed);
        }

        @Override
        public void write(Changes changes, Consumer<Outcome> done) {
            boolean barred = changes.barrier() != null && entries.containsKey(changes.barrier());
            Outcome outcome =
                    openedIn != generation || full ? Outcome.FAILED : barred ? Outcome.BARRED : Outcome.COMMITTED;
            if (outcome == Outcome.COMMITTED) {
                changes.erased().forEach(start -> entries.keySet().removeIf(key -> key.startsWith(start)));
                entries.putAll(changes.entries());
            }
            later.accept(() -> done.accept(outcome));
        }

        @Override
        public void close() {
            openedIn = -1;
        }
    }
}
