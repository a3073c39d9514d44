package masume.page.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The site's IndexedDB. Whatever fails is tried once more on a new connection: Safari closes a background tab's. */
public final class Database {
    /** Some work, given a connection and what to call if it fails. */
    private interface Attempt extends BiConsumer<DatabaseConnection, Runnable> {}

    private final List<Runnable> waiting = new ArrayList<>();
    private final DatabaseConnection.Opener opener;
    private DatabaseConnection connection;
    private int reopenings;
    private boolean reopening;

    private Database(DatabaseConnection.Opener opener, DatabaseConnection connection) {
        this.opener = opener;
        this.connection = connection;
    }

    /** Calls back with null where there is no database to be had, even at the second try. */
    public static void open(DatabaseConnection.Opener opener, Consumer<@Nullable Database> done) {
        Consumer<@Nullable DatabaseConnection> finish =
                connection -> done.accept(connection == null ? null : new Database(opener, connection));
        opener.open(first -> {
            if (first == null) {
                opener.open(finish);
            } else {
                finish.accept(first);
            }
        });
    }

    public void read(String key, Consumer<@Nullable String> found, Runnable failed) {
        run((open, failure) -> open.read(key, found, failure), failed);
    }

    public void readAll(String start, Consumer<Map<String, String>> found, Runnable failed) {
        run((open, failure) -> open.readAll(start, found, failure), failed);
    }

    public void write(DatabaseConnection.Changes changes, Consumer<DatabaseConnection.Outcome> done) {
        run(
                (open, failure) -> open.write(changes, outcome -> {
                    if (outcome == DatabaseConnection.Outcome.FAILED) {
                        failure.run();
                    } else {
                        done.accept(outcome);
                    }
                }),
                () -> done.accept(DatabaseConnection.Outcome.FAILED));
    }

    public void close() {
        connection.close();
    }

    private void run(Attempt attempt, Runnable failed) {
        whenOpen(() -> {
            int reopeningsBefore = reopenings;
            attempt.accept(connection, () -> {
                if (reopenings == reopeningsBefore) {
                    reopen();
                }
                whenOpen(() -> attempt.accept(connection, failed));
            });
        });
    }

    private void whenOpen(Runnable action) {
        if (reopening) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    private void reopen() {
        reopenings++;
        reopening = true;
        opener.open(next -> {
            if (next != null) {
                connection.close();
                connection = next;
            }
            reopening = false;
            while (!reopening && !waiting.isEmpty()) {
                waiting.remove(0).run();
            }
        });
    }
}
