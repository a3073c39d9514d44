package masume.server.game;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import masume.core.Refusal;
import masume.server.store.Checkpoints;
import masume.server.store.RowRemover;
import masume.server.store.Space;
import masume.server.store.Sql;
import masume.server.store.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes that are too large for one round: imports, and the removal of boards that were reset or deleted. One portion is
 * done after each round, in a transaction of its own, so no click waits for more than that and no failure takes a move with it.
 */
final class BulkWrites {
    private static final Logger LOG = LoggerFactory.getLogger(BulkWrites.class);

    /** The boards that are out of play and yet must not be swept. */
    final Set<Integer> drafts = ConcurrentHashMap.newKeySet();

    private final Queue<Runnable> portions = new ArrayDeque<>();
    private final Sql sql;
    private final Checkpoints checkpoints;
    private final RowRemover sweep;
    private final Space space;
    private boolean sweeping;

    BulkWrites(Sql sql, Checkpoints checkpoints, Space space) {
        this.checkpoints = checkpoints;
        this.sql = sql;
        this.space = space;
        sweep = new RowRemover(sql);
    }

    <T> void add(Supplier<T> portion, CompletableFuture<T> committed) {
        portions.add(() -> {
            try {
                if (!space.hasRoomForLand()) {
                    throw new Refusal("admin.error.no-room");
                }
                T result = portion.get();
                sql.commit();
                committed.complete(result);
            } catch (StorageException failure) {
                sql.rollBack();
                LOG.error("An import could not be written", failure);
                committed.completeExceptionally(new Refusal("admin.error.no-room"));
            } catch (Refusal refusal) {
                committed.completeExceptionally(refusal);
            }
        });
    }

    void lookForSweeping() {
        sweeping = true;
    }

    boolean hasWork() {
        return (sweeping || !portions.isEmpty()) && !checkpoints.isHurrying();
    }

    /** Sweeping goes first, as it makes the room that an import may need. */
    void doPortion() {
        checkpoints.finishIfDue(sql);
        if (checkpoints.isHurrying()) {
            return;
        }
        if (sweeping) {
            sweepPortion();
        } else if (!portions.isEmpty()) {
            portions.remove().run();
        }
    }

    private void sweepPortion() {
        try {
            space.overdraw(() -> sweeping = sweep.removePortion(drafts));
            sql.commit();
        } catch (StorageException failure) {
            sql.rollBack();
            sweeping = false;
            LOG.debug("A deleted board could not be removed yet", failure);
        }
    }
}
