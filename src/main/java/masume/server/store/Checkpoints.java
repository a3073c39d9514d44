package masume.server.store;

import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies the write-ahead log into the database, on a thread of its own. That takes long, and left to SQLite it
 * would happen inside a commit, with every player waiting too.
 *
 * <p>The log can only start over once all of it is copied, and in a crowd it always has more by then. So when it is long,
 * this thread hurries until little is left, and the writer copies that between two commits.
 */
public final class Checkpoints implements AutoCloseable {
    static final int LONG_LOG_PAGES = 16_000;

    private static final Logger LOG = LoggerFactory.getLogger(Checkpoints.class);
    private static final int PERIOD_MILLIS = 200;
    private static final int FEW_PAGES = 150;
    private static final int MOST_HURRIED_COPIES = 20;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "checkpoints"));
    private final Sql sql;
    private final Future<?> schedule;
    private volatile boolean hurrying;
    private volatile boolean littleLeft;

    private record Log(int pages, int copied) {}

    Checkpoints(Path database) {
        sql = new Sql(database, false);
        schedule = thread.scheduleWithFixedDelay(this::copyLog, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Writes that can wait should do so meanwhile. */
    public boolean isHurrying() {
        return hurrying;
    }

    /** For the writer to call after each commit. */
    public void finishIfDue(Sql writer) {
        if (littleLeft) {
            littleLeft = false;
            copy(writer);
            hurrying = false;
        }
    }

    private void copyLog() {
        Log log = copy(sql);
        hurrying = log.pages() >= LONG_LOG_PAGES;
        for (int copies = 1; hurrying; copies++) {
            Log before = log;
            log = copy(sql);
            // A backup that is being read holds the rest of the log back, and nobody can copy that.
            if (log.copied() < before.pages() || log.pages() < before.pages()) {
                hurrying = false;
            } else if (log.pages() - before.pages() <= FEW_PAGES || copies == MOST_HURRIED_COPIES) {
                littleLeft = true;
                return;
            }
        }
    }

    private static Log copy(Sql connection) {
        try {
            return connection
                    .first("PRAGMA wal_checkpoint(PASSIVE)", row -> new Log(row.getInt(2), row.getInt(3)))
                    .orElseThrow();
        } catch (StorageException e) {
            LOG.debug("A checkpoint failed. The log keeps its moves until the next one.", e);
            return new Log(0, 0);
        }
    }

    @Override
    public void close() {
        schedule.cancel(false);
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        sql.close();
    }
}
