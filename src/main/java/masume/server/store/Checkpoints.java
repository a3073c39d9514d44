package masume.server.store;

import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies the write-ahead log into the database, on a thread of its own. That waits for the disk, and left to SQLite it
 * would happen inside a commit, with every player waiting too.
 */
final class Checkpoints implements AutoCloseable {
    /**
     * The log can only start over once all of it is copied, so in a crowd the writer copies the last of it at this
     * length.
     */
    static final int LONGEST_LOG_PAGES = 20_000;

    private static final Logger LOG = LoggerFactory.getLogger(Checkpoints.class);
    private static final int PERIOD_MILLIS = 200;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "checkpoints"));
    private final Sql sql;
    private final Future<?> schedule;

    Checkpoints(Path database) {
        sql = new Sql(database, false);
        schedule = thread.scheduleWithFixedDelay(this::copyLog, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void copyLog() {
        try {
            sql.run("PRAGMA wal_checkpoint(PASSIVE)");
        } catch (StorageException e) {
            LOG.debug("A checkpoint failed. The log keeps its moves until the next one.", e);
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
