package masume.server.game;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import masume.core.Refusal;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.server.store.Boards;
import masume.server.store.Checkpoints;
import masume.server.store.Sql;
import masume.server.store.StorageException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The thread on which all referees run and the database is written. Each round takes what has arrived, lets the
 * referees work, commits once, and only then hands the replies to the socket writer. No game state is shared, so none
 * needs a lock.
 */
public final class GameLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameLoop.class);
    private static final int IDLE_MILLIS = 100;
    private static final int MOST_QUEUED = 50_000;
    private static final int GOODBYE_SECONDS = 2;

    /** In a crowd, rounds are spaced out so that each commit carries more. */
    private static final int PAUSE_NANOS_PER_CLIENT = 5000;

    private static final int LONGEST_ROUND_NANOS = 10_000_000;

    /** Something to do every so many milliseconds. */
    private static final class PeriodicTask {
        final LongSupplier period;
        final Runnable action;
        long doneAt;

        PeriodicTask(LongSupplier period, Runnable action) {
            this.period = period;
            this.action = action;
        }
    }

    final BulkWrites bulkWrites;

    private final BlockingQueue<Consumer<Lobby>> inbox = new LinkedBlockingQueue<>();
    private final List<CompletableFuture<?>> awaited = new ArrayList<>();
    private final Thread thread = new Thread(this::run, "referees");
    private final Metrics metrics = new Metrics();
    private final Throttle throttle = new Throttle();
    private final SocketWriter socketWriter = new SocketWriter();
    private final Sql sql;
    private final LongSupplier clock;
    private final Lobby lobby;
    private final List<PeriodicTask> periodicTasks;
    private volatile boolean running = true;

    public GameLoop(Sql sql, Checkpoints checkpoints, LongSupplier clock, int idleDays) {
        this.sql = sql;
        this.clock = clock;
        lobby = new Lobby(sql, throttle, clock, idleDays);
        bulkWrites = new BulkWrites(sql, checkpoints, lobby.space);
        periodicTasks = List.of(
                new PeriodicTask(
                        () -> Math.max(IDLE_MILLIS, 2L * lobby.clients.size()),
                        () -> lobby.tables.announceCounts(now())),
                new PeriodicTask(() -> 1000, bulkWrites::lookForSweeping),
                new PeriodicTask(() -> 5000, this::checkDisk),
                new PeriodicTask(() -> 10_000, () -> lobby.clients.forEach(Client::checkAlive)),
                new PeriodicTask(() -> 60_000, () -> throttle.forgetIdle((double) now())),
                new PeriodicTask(() -> 3_600_000, () -> lobby.keeper.tidy(idleDays)));
        submit(it -> it.boards.skipDaysWithoutVisits());
        thread.start();
    }

    public long now() {
        return clock.getAsLong();
    }

    public Metrics metrics() {
        return metrics;
    }

    public Throttle throttle() {
        return throttle;
    }

    SocketWriter socketWriter() {
        return socketWriter;
    }

    /** Once the server is stopping, nothing more is taken. A page repeats its unanswered clicks when it is back. */
    void submit(Consumer<Lobby> task) {
        if (running) {
            inbox.add(task);
        }
    }

    void submit(Client client, Request request) {
        long arrivedAt = System.nanoTime();
        if (inbox.size() > MOST_QUEUED) {
            client.dismiss(new Reply.Failure(ErrorCode.TOO_MANY_PLAYERS));
            return;
        }
        submit(it -> {
            client.expectAnswer();
            it.receive(client, request);
            if (request instanceof Request.Click) {
                it.tables.afterCommit(() -> metrics.noteClick(now(), System.nanoTime() - arrivedAt));
            }
        });
    }

    /** Runs something for the operator. The result comes once all that it wrote is committed. */
    public <T> CompletableFuture<T> ask(Function<Operator, T> question) {
        var answer = new CompletableFuture<T>();
        submit(it -> {
            awaited.add(answer);
            try {
                T result = question.apply(it.operator());
                it.tables.afterCommit(() -> answer.complete(result));
            } catch (Refusal refusal) {
                answer.completeExceptionally(refusal);
            }
        });
        return answer;
    }

    <T> CompletableFuture<T> betweenRounds(Function<Boards, T> portion) {
        var committed = new CompletableFuture<T>();
        submit(it -> bulkWrites.add(() -> portion.apply(it.boards), committed));
        return committed;
    }

    /** Waits for an answer from the referees' thread, and throws its refusal if that is what came. */
    public static <T> T await(CompletableFuture<T> answer) {
        try {
            return answer.orTimeout(1, TimeUnit.MINUTES).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }

    private void run() {
        while (running || !inbox.isEmpty() || lobby.tables.hasWork()) {
            try {
                Consumer<Lobby> first = inbox.poll(
                        lobby.tables.hasWork() || bulkWrites.hasWork() ? 0 : IDLE_MILLIS, TimeUnit.MILLISECONDS);
                long roundEnd = System.nanoTime()
                        + Math.min(LONGEST_ROUND_NANOS, PAUSE_NANOS_PER_CLIENT * lobby.clients.size());
                round(first);
                bulkWrites.doPortion();
                LockSupport.parkNanos(roundEnd - System.nanoTime());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            } catch (RuntimeException failure) {
                recover(failure);
            }
            awaited.clear();
        }
    }

    private void round(@Nullable Consumer<Lobby> first) {
        for (PeriodicTask task : periodicTasks) {
            if (Math.abs(now() - task.doneAt) >= task.period.getAsLong()) {
                task.doneAt = now();
                submit(it -> task.action.run());
            }
        }
        if (first != null) {
            first.accept(lobby);
        }
        for (int left = inbox.size(); left > 0; left--) {
            inbox.remove().accept(lobby);
        }
        List<Runnable> deliveries = lobby.tables.work(now());
        sql.commit();
        deliveries.forEach(Runnable::run);
    }

    /**
     * Memory is now ahead of the database, by moves that nobody has been shown. So memory is dropped, and every client
     * reconnects and catches up with what was committed.
     */
    private void recover(RuntimeException failure) {
        boolean storage = failure instanceof StorageException cause && !cause.isDamage();
        LOG.error(storage ? "Cannot write, so moves are refused until there is room" : "A round failed", failure);
        sql.rollBack();
        lobby.tables.clear();
        awaited.forEach(answer -> answer.completeExceptionally(storage ? ErrorCode.DISK_FULL.refusal() : failure));
        if (storage) {
            lobby.setDiskFull(true);
        }
        lobby.clients.forEach(client -> client.dismiss(lobby.admission.condition()));
    }

    private void checkDisk() {
        if (!lobby.admission.isDiskFull()) {
            return;
        }
        sql.commit();
        try {
            lobby.space.probe();
            lobby.setDiskFull(false);
            LOG.info("There is room again, and moves are taken");
        } catch (StorageException stillFull) {
            sql.rollBack();
        }
    }

    /** Finishes what has arrived, says goodbye to every client, and closes the database. */
    @Override
    public void close() {
        running = false;
        try {
            thread.join();
            CompletableFuture<?>[] goodbyes =
                    lobby.clients.stream().map(Client::closeForShutdown).toArray(CompletableFuture[]::new);
            CompletableFuture.allOf(goodbyes)
                    .completeOnTimeout(null, GOODBYE_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        socketWriter.stop();
        sql.close();
    }
}
