package masume.endless.local;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import masume.core.Refusal;
import masume.endless.Board;
import masume.endless.Mines;
import masume.endless.Player;
import masume.endless.Referee;
import masume.endless.Seat;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** Hosts a referee in this tab: it opens the world, seats the tabs that join, commits, and then delivers. */
final class LocalReferee {
    /** What a letter of replies starts with, to tell it from a request. */
    static final String REPLIES = ">";

    private final Map<String, Seat> seats = new HashMap<>();
    private final Map<String, Request.Join> waiting = new HashMap<>();
    private final LocalArchive archive;
    private final Environment page;
    private final BiConsumer<String, String> post;
    private @Nullable Referee referee;
    private @Nullable Player player;
    private boolean scheduled;
    private boolean committing;
    private boolean workArrived;
    private boolean damaged;
    private boolean stopped;

    LocalReferee(Environment page, LocalArchive archive, boolean barFormerOwner, BiConsumer<String, String> post) {
        this.archive = archive;
        this.page = page;
        this.post = post;
        archive.surroundAnswers(answer -> {
            guarded(answer);
            schedule();
        });
        archive.takeOver(barFormerOwner, this::open);
    }

    private void open() {
        archive.read(
                LocalArchive.PLAYER,
                playerSheet -> archive.read(Board.KEY, sheet -> {
                    player = archive.loadPlayer(playerSheet);
                    if (playerSheet == null && !player.name().isEmpty()) {
                        archive.writeName(player);
                    }
                    int seed = requireNonNullElse(
                            page.parameters().seed(), page.entropy().seed());
                    Board board = sheet == null ? new Board(BoardRules.usual(), seed) : Board.decode(sheet);
                    if (sheet == null) {
                        archive.write(Board.KEY, board.encode());
                    }
                    referee = new Referee(board, archive, Mines.seeded(board.seed()), 0);
                }));
        schedule();
    }

    void stop() {
        stopped = true;
        archive.stop();
    }

    void receive(String tab, Request request) {
        Seat seat = seats.get(tab);
        if (request == Request.Word.RESET) {
            reset();
        } else if (request instanceof Request.Join join) {
            leave(tab);
            waiting.put(tab, join);
        } else if (referee != null && seat != null) {
            referee.receive(seat, request);
        }
        schedule();
    }

    void leave(String tab) {
        Seat seat = seats.remove(tab);
        if (referee != null && seat != null) {
            referee.leave(seat);
            schedule();
        }
    }

    private void reset() {
        referee = null;
        dismissAll(Reply.Notice.RESET);
        boolean keepAside = damaged;
        damaged = false;
        archive.erase(keepAside, this::open);
    }

    private void dismissAll(Reply reason) {
        post.accept(TabTransport.EVERYONE, REPLIES + reason.encode());
        seats.clear();
        waiting.clear();
    }

    private void schedule() {
        if (!scheduled) {
            scheduled = true;
            page.clock().soon(() -> {
                scheduled = false;
                guarded(this::work);
            });
        }
    }

    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (Refusal unreadable) {
            damaged = true;
            referee = null;
            schedule();
        }
    }

    /** One commit at a time, so that replies cannot overtake each other. */
    private void work() {
        Referee working = referee;
        if (damaged && !stopped) {
            dismissAll(new Reply.Failure(ErrorCode.DAMAGED));
        }
        workArrived = committing;
        if (working == null || stopped || committing) {
            return;
        }
        for (Map.Entry<String, Request.Join> join : waiting.entrySet()) {
            String tab = join.getKey();
            var seat = new Seat(requireNonNull(player), true, far -> {}, text -> post.accept(tab, REPLIES + text));
            seats.put(tab, seat);
            working.join(seat, join.getValue());
        }
        waiting.clear();
        long now = (long) page.clock().now();
        boolean more = working.work(now);
        working.announceCounts(now);
        List<Runnable> deliveries = working.flush();
        committing = true;
        archive.commit(() -> {
            committing = false;
            for (Runnable delivery : deliveries) {
                if (referee == working && !stopped) {
                    delivery.run();
                }
            }
            if (more || workArrived) {
                schedule();
            }
        });
    }
}
