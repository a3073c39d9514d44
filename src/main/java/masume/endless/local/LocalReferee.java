package masume.endless.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.endless.Board;
import masume.endless.Mines;
import masume.endless.PlayerSheet;
import masume.endless.Referee;
import masume.endless.Seat;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** Hosts a referee in this tab: it opens the world, seats the tabs and guests that join, commits, and then delivers. */
public final class LocalReferee {
    /** The sheet that holds a world's room: its key, and its guests. */
    public static final String SAVED_ROOM = "room";

    /** What a letter of replies starts with, to tell it from a request. */
    static final String REPLIES = ">";

    /** A tab or a guest: what its connection is called, as whom it plays, and the way back to it. */
    public record Caller(String name, int player, Seat.Gate gate, Consumer<String> client) {}

    /** The world's room, which is hosted by whichever tab referees. */
    public interface Guests {
        void onRefereeReady(LocalReferee referee);

        void onRefereeStopped();

        /** Comes before the replies that waited for it. */
        void onCommit(boolean stored);

        void tellAll(String replies);
    }

    private final Map<String, Seat> seats = new HashMap<>();
    private final Map<String, Consumer<Referee>> waiting = new HashMap<>();
    private final LocalArchive archive;
    private final Environment page;
    private final Guests guests;
    private final BiConsumer<String, String> post;
    private @Nullable Referee referee;
    private String roomSheet = "";
    private boolean guestsTold;
    private boolean roomOpen;
    private boolean scheduled;
    private boolean committing;
    private boolean workArrived;
    private boolean damaged;
    private boolean stopped;

    LocalReferee(
            Environment page,
            LocalArchive archive,
            boolean barFormerOwner,
            BiConsumer<String, String> post,
            Guests guests) {
        this.guests = guests;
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
                SAVED_ROOM,
                room -> archive.read(
                        PlayerSheet.KEY, players -> archive.read(Board.KEY, sheet -> begin(room, players, sheet))));
        schedule();
    }

    /** A new world keeps the room and the names of the one before. */
    private void begin(@Nullable String room, @Nullable String players, @Nullable String sheet) {
        // First, as the other sheets may be damaged.
        if (room != null) {
            roomSheet = room;
        } else if (!roomSheet.isEmpty()) {
            archive.write(SAVED_ROOM, roomSheet);
        }
        archive.loadPlayers(players);
        Integer linked = archive.seed();
        int seed = linked == null ? page.entropy().seed() : linked;
        Board board = sheet == null ? new Board(BoardRules.usual(), seed) : Board.decode(sheet);
        if (sheet == null) {
            archive.write(Board.KEY, board.encode());
        }
        referee = new Referee(
                board, archive, linked == null ? Mines.drawnFrom(page.entropy()::seed) : Mines.seeded(board.seed()), 0);
        if (!guestsTold) {
            guestsTold = true;
            guests.onRefereeReady(this);
        }
    }

    /** Empty if the world has never had a room. */
    public String savedRoom() {
        return roomSheet;
    }

    /** It is committed with the next moves, so before any reply that depends on it. */
    public void keep(String key, String sheet) {
        roomSheet = key.equals(SAVED_ROOM) ? sheet : roomSheet;
        archive.write(key, sheet);
        schedule();
    }

    /** In a room a person is a browser, so the host's tabs count as one. */
    public void setRoomOpen(boolean open) {
        roomOpen = open;
        schedule();
    }

    void stop() {
        stopped = true;
        archive.stop();
        guests.onRefereeStopped();
    }

    void receive(String tab, Request request) {
        receive(new Caller(tab, SavedPlayers.HOST, far -> {}, text -> post.accept(tab, REPLIES + text)), request);
    }

    public void receive(Caller caller, Request request) {
        Seat seat = seats.get(caller.name());
        if (request == Request.Word.RESET && caller.player() == SavedPlayers.HOST) {
            reset();
        } else if (request instanceof Request.Join join) {
            leave(caller.name());
            waiting.put(caller.name(), working -> seat(working, caller, join));
        } else if (referee != null && seat != null) {
            referee.receive(seat, request);
        }
        schedule();
    }

    private void seat(Referee working, Caller caller, Request.Join join) {
        var seat = new Seat(
                archive.player(caller.player()), caller.player() == SavedPlayers.HOST, caller.gate(), caller.client());
        seats.put(caller.name(), seat);
        working.join(seat, join);
    }

    public void leave(String name) {
        waiting.remove(name);
        Seat seat = seats.remove(name);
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
        guests.tellAll(reason.encode());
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
        for (Consumer<Referee> seating : waiting.values()) {
            seating.accept(working);
        }
        waiting.clear();
        long now = (long) page.clock().now();
        boolean more = working.work(now);
        if (roomOpen) {
            working.announceCountsOfPeople(now);
        } else {
            working.announceCounts(now);
        }
        List<Runnable> deliveries = working.flush();
        committing = true;
        archive.commit(stored -> {
            committing = false;
            if (!stopped) {
                guests.onCommit(stored);
            }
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
