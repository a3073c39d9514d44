package masume.endless;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import masume.core.Refusal;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one board: requests in, replies out. It has no clock, thread or socket, so the same class referees in a
 * page and on the server. A host queues requests, calls {@link #work}, then {@link #flush}, commits what that wrote,
 * and only then sends the replies. So nobody is shown a move that a crash could take back.
 */
public final class Referee {
    private static final int MOST_QUEUED = 1024;
    private static final int REQUESTS_PER_TURN = 64;

    /** So many covered cells in a row are unexplored land, and not just mines that were left unflagged. */
    private static final int EDGE_RUN = 5;

    private static final int FARTHEST_WALK = 512;

    private final Audience audience = new Audience();
    private final Queue<Seat> busy = new ArrayDeque<>();
    private final Roster roster;
    private final Board board;
    private final Archive archive;
    private final World world;
    private final Clicks clicks;
    private final int idleDays;
    private @Nullable Fill opening;
    private String savedBoard;
    private int arrivalX;
    private int announcedPlayers;
    private String announcedSafeCells = "";
    private boolean newcomers;

    /** The board must be in the archive already. The idle days are only passed on to those who join. */
    public Referee(Board board, Archive archive, Mines mines, int idleDays) {
        this.board = board;
        this.archive = archive;
        this.idleDays = idleDays;
        savedBoard = board.encode();
        world = new World(board, archive, mines);
        roster = new Roster(audience, archive, board.rules());
        clicks = new Clicks(board, world, audience, roster);
    }

    public List<Seat> seats() {
        return audience.seats();
    }

    public int blocksInMemory() {
        return world.blocksInMemory();
    }

    /** Nobody is here, nothing is left to do, and no freeze would be forgotten. */
    public boolean isDeserted() {
        return roster.isEmpty() && busy.isEmpty();
    }

    /** The player with this id, if they are here or left only just now. */
    public @Nullable Player player(int id) {
        return roster.find(id);
    }

    public void join(Seat seat, Request.Join join) {
        roster.add(seat.player);
        audience.add(seat);
        receive(seat, join);
    }

    /** A click that has begun is finished all the same. */
    public void leave(Seat seat) {
        audience.remove(seat);
        Request underWay = seat.fill == null ? null : seat.requests.peek();
        seat.requests.clear();
        seat.clicksTurnedAway = 0;
        if (underWay != null) {
            seat.requests.add(underWay);
        }
    }

    public void receive(Seat seat, Request request) {
        if (seat.requests.size() >= MOST_QUEUED || seat.clicksTurnedAway > 0) {
            if (request instanceof Request.Click) {
                seat.clicksTurnedAway++;
            } else {
                audience.tell(seat, new Reply.Failure(ErrorCode.TOO_FAST));
            }
            return;
        }
        if (seat.requests.isEmpty()) {
            busy.add(seat);
        }
        seat.requests.add(request);
    }

    public void rename(Player player, String name) {
        player.rename(name);
        archive.writeName(player);
        audience.tellWindowsOf(player, new Reply.You(player.id(), name));
    }

    public void tell(Seat seat, Reply reply) {
        audience.tell(seat, reply);
    }

    public void tellAll(Reply reply) {
        audience.tellAll(reply);
    }

    /** Gives each seat one turn. Tells whether there is more to do, other than waiting for the archive. */
    public boolean work(long now) {
        boolean more = false;
        for (int turns = busy.size(); turns > 0; turns--) {
            Seat seat = busy.remove();
            Progress progress = Progress.DONE;
            for (int i = 0; i < REQUESTS_PER_TURN && progress == Progress.DONE && !seat.requests.isEmpty(); i++) {
                progress = handleNext(seat, now);
            }
            if (!seat.requests.isEmpty()) {
                busy.add(seat);
                more |= progress != Progress.WAITING;
            }
        }
        return more;
    }

    /** Writes what has changed, and returns the deliveries that may be run once that is committed. */
    public List<Runnable> flush() {
        world.save();
        clicks.save(archive);
        if (!board.encode().equals(savedBoard)) {
            savedBoard = board.encode();
            archive.write(Board.KEY, savedBoard);
        }
        if (busy.isEmpty()) {
            world.keepOnly(audience::isWatched);
        }
        return audience.takeReplies();
    }

    /** Tells everyone of a change in the head count or the safe cells. A crowded server calls this seldom, as it is a message each. */
    public void announceCounts(long now) {
        announceCounts(now, seats().size());
    }

    /** Likewise, but a player with several windows counts once. */
    public void announceCountsOfPeople(long now) {
        announceCounts(now, roster.countPresent());
    }

    private void announceCounts(long now, int heads) {
        if (board.rules().isBounded() && !board.safeCells().encode().equals(announcedSafeCells)) {
            announcedSafeCells = board.safeCells().encode();
            audience.tellAll(board.safeCells());
        }
        if (heads != announcedPlayers || newcomers) {
            announcedPlayers = heads;
            newcomers = false;
            audience.tellAll(new Reply.Players(announcedPlayers));
        }
        roster.forgetLeavers(now);
    }

    private Progress handleNext(Seat seat, long now) {
        Request request = seat.requests.element();
        Progress progress = Progress.DONE;
        try {
            progress = handle(seat, request, now);
        } catch (Refusal refusal) {
            // A damaged sheet never gets into memory, so it is never written over. On a server, play goes on around it.
            clicks.breakOff(seat, now);
            audience.tell(seat, Reply.Failure.of(refusal));
        }
        if (progress == Progress.DONE) {
            seat.requests.remove();
            // Its client may have joined again by now, and would take this for the answer to a later click.
            if (request instanceof Request.Click && seat.present) {
                audience.tell(seat, new Reply.Done());
            }
            for (; seat.requests.isEmpty() && seat.clicksTurnedAway > 0; seat.clicksTurnedAway--) {
                audience.tell(seat, new Reply.Failure(ErrorCode.TOO_FAST));
                audience.tell(seat, new Reply.Done());
            }
        }
        return progress;
    }

    private Progress handle(Seat seat, Request request, long now) {
        if (request instanceof Request.Click click) {
            return clicks.handle(seat, click, now);
        } else if (request instanceof Request.Watch watch) {
            return watch(seat, watch.block());
        } else if (request instanceof Request.Join) {
            return welcome(seat, now);
        } else if (request instanceof Request.Minimap charts) {
            return sendTiles(seat, charts.topLeft());
        } else if (request instanceof Request.Leave leave) {
            audience.leave(seat, leave.block());
        } else if (request instanceof Request.Rename rename) {
            rename(seat.player, rename.name());
        } else if (request instanceof Request.People people) {
            roster.tellOfOthers(seat, people.cell());
        } else if (request instanceof Request.Ping ping) {
            roster.ping(seat, ping.cell());
        } else if (request == Request.Word.RANKING) {
            clicks.save(archive);
            audience.tell(seat, new Reply.Standings(true, archive.ranking(true)));
            audience.tell(seat, new Reply.Standings(false, archive.ranking(false)));
        } else {
            throw ErrorCode.NOT_ALLOWED.refusal();
        }
        return Progress.DONE;
    }

    private Progress watch(Seat seat, Place place) {
        if (!board.rules().touches(place)) {
            throw ErrorCode.OUT_OF_RANGE.refusal();
        }
        audience.watch(seat, place);
        Block block = world.block(place);
        if (block == null) {
            return Progress.WAITING;
        }
        audience.tell(
                seat, new Reply.Snapshot(place, block.maskedRows(board.rules().blockSize())));
        BlockNews.claimsOn(block, place, board.rules()).tell(place, claims -> audience.tell(seat, claims));
        return Progress.DONE;
    }

    private Progress sendTiles(Seat seat, Place topLeft) {
        if (Math.max(Math.abs(topLeft.x()), Math.abs(topLeft.y()))
                > BoardRules.FARTHEST / MinimapTile.CELLS + MinimapTile.PER_REQUEST) {
            throw ErrorCode.OUT_OF_RANGE.refusal();
        }
        var found = new ArrayList<Reply>();
        for (int i = 0; i < MinimapTile.PER_REQUEST * MinimapTile.PER_REQUEST; i++) {
            var place = new Place(topLeft.x() + i % MinimapTile.PER_REQUEST, topLeft.y() + i / MinimapTile.PER_REQUEST);
            MinimapTile tile = world.tile(place);
            if (tile != null) {
                found.add(new Reply.Minimap(place, tile, world.terrainOf(place)));
            }
        }
        if (found.size() < MinimapTile.PER_REQUEST * MinimapTile.PER_REQUEST) {
            return Progress.WAITING;
        }
        for (Reply reply : found) {
            audience.tell(seat, reply);
        }
        return Progress.DONE;
    }

    private Progress welcome(Seat seat, long now) {
        Progress progress = openOrigin();
        if (progress != Progress.DONE || !walkToEdge()) {
            return progress == Progress.BUSY ? progress : Progress.WAITING;
        }
        audience.tell(seat, new Reply.Welcome(board.rules(), arrivalX, board.spotY(), seat.owner, idleDays));
        seat.player.spot = new Place(arrivalX, board.spotY());
        audience.tell(seat, new Reply.You(seat.player.id(), seat.player.name()));
        audience.tell(seat, seat.player.score(now));
        if (board.rules().isBounded()) {
            audience.tell(seat, board.safeCells());
        }
        audience.tell(seat, new Reply.Players(seats().size()));
        newcomers = true;
        if (board.isFinished()) {
            audience.tell(seat, Reply.Notice.FINISHED);
        }
        return Progress.DONE;
    }

    /** On a board that has been opened before, this finds nothing to do. */
    private Progress openOrigin() {
        if (opening == null) {
            if (!world.isReady(0, 0, 0)) {
                return Progress.WAITING;
            }
            opening = new Fill(world, far -> {}, Block.REFEREE);
            opening.add(0, 0);
        }
        Progress progress = opening.advance();
        world.finishPatches(Block.REFEREE, nobody -> {});
        world.drainChanges(audience);
        return progress;
    }

    /**
     * The last click may have finished its surroundings. Then newcomers arrive east of it, where covered land begins.
     */
    private boolean walkToEdge() {
        int y = board.spotY();
        arrivalX = board.spotX();
        int run = 0;
        int x = board.spotX();
        for (; run < EDGE_RUN && x < board.spotX() + FARTHEST_WALK; x++) {
            if (!board.rules().contains(x, y)) {
                return true;
            }
            if (!world.isReady(x, y, 0)) {
                return false;
            }
            run = world.seen(x, y) == Cells.COVERED ? run + 1 : 0;
        }
        arrivalX = Math.max(board.spotX(), x - run - 1);
        return true;
    }
}
