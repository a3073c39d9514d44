package masume.page.storage;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection to the site's IndexedDB: texts under text keys. A browser may close it at any time. */
public interface DatabaseConnection {
    @FunctionalInterface
    interface Opener {
        /** Calls back with null where there is no database to be had. */
        void open(Consumer<@Nullable DatabaseConnection> done);
    }

    /**
     * One transaction: keys are erased by their start, and then the entries are put.
     *
     * @param barrier nothing is changed if this key exists. That needs no answer, so it works in a frozen tab too
     */
    record Changes(@Nullable String barrier, List<String> erased, Map<String, String> entries) {}

    enum Outcome {
        COMMITTED,
        BARRED,
        FAILED
    }

    void read(String key, Consumer<@Nullable String> found, Runnable failed);

    void readAll(String start, Consumer<Map<String, String>> found, Runnable failed);

    /** Transactions run in the order in which they were made, across tabs too. */
    void write(Changes changes, Consumer<Outcome> done);

    void close();
}
