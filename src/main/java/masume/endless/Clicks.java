package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Set;
import masume.endless.protocol.Badge;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;

/** What the three clicks do, and what they are worth. */
final class Clicks {
    /** A click with no open cell this near is a far one. */
    private static final int NEAR = 4;

    /** Newcomers arrive where someone is playing well, and not wherever a vandal has clicked. */
    private static final int LEADING_STREAK = 10;

    private final Set<Player> unsaved = new HashSet<>();
    private final Board board;
    private final World world;
    private final Audience audience;
    private final Roster roster;

    Clicks(Board board, World world, Audience audience, Roster roster) {
        this.roster = roster;
        this.board = board;
        this.world = world;
        this.audience = audience;
    }

    /** Called again with the same click until it is done. */
    Progress handle(Seat seat, Request.Click click, long now) {
        BoardRules rules = board.rules();
        int x = rules.xOf(click.block(), click.cell());
        int y = rules.yOf(click.block(), click.cell());
        boolean inBlock = click.cell() >= 0 && click.cell() < rules.blockSize() * rules.blockSize();
        if (!inBlock || !rules.touches(click.block()) || !rules.contains(x, y)) {
            throw ErrorCode.OUT_OF_RANGE.refusal();
        }
        if (seat.fill == null) {
            if (!world.isReady(x, y, NEAR)) {
                return Progress.WAITING;
            }
            begin(seat, click, x, y, now);
        }
        Fill fill = requireNonNull(seat.fill);
        boolean wasFinished = board.isFinished();
        Progress progress = fill.advance();
        publish(seat, now);
        if (board.isFinished() && !wasFinished) {
            audience.tellAll(Reply.Notice.FINISHED);
        }
        if (progress == Progress.DONE) {
            seat.fill = null;
            settle(seat.player, fill, now);
            if (fill.points() > 0 && seat.player.streak() >= LEADING_STREAK) {
                board.moveSpot(x, y);
            }
        }
        return progress;
    }

    /** The click can go no further. What it has opened so far counts. */
    void breakOff(Seat seat, long now) {
        publish(seat, now);
        if (seat.fill != null) {
            settle(seat.player, seat.fill, now);
        }
        seat.fill = null;
    }

    /** Finishes what a seat's click has done so far, and tells those who watch. */
    private void publish(Seat seat, long now) {
        world.finishPatches(seat.player.id(), owner -> reward(owner, seat, now));
        world.drainChanges(audience);
    }

    private void reward(int id, Seat finisher, long now) {
        boolean own = id == finisher.player.id();
        Player owner = own ? finisher.player : id == Badge.NOBODY ? null : roster.findOrLoad(id);
        if (owner == null) {
            return;
        }
        owner.winPatch();
        unsaved.add(owner);
        // The oldest window may have gone without a goodbye.
        if (!owner.windows.isEmpty()) {
            audience.tell(
                    own && finisher.present ? finisher : owner.windows.get(owner.windows.size() - 1),
                    new Reply.Bonus(Patch.BONUS));
        }
        // The finisher's own score follows when the click is done.
        if (!own) {
            audience.tellWindowsOf(owner, owner.score(now));
        }
    }

    private void begin(Seat seat, Request.Click click, int x, int y, long now) {
        if (seat.player.isFrozen(now) || board.isFinished()) {
            throw (board.isFinished() ? ErrorCode.FINISHED : ErrorCode.FROZEN).refusal();
        }
        boolean far = count(x, y, 1, Cells::isOpen) == 0 && count(x, y, NEAR, Cells::isOpen) == 0;
        seat.gate.admit(far);
        var fill = new Fill(world, seat.gate, seat.player.id());
        char cell = world.seen(x, y);
        switch (click.kind()) {
            case OPEN -> fill.add(x, y);
            case MARK -> {
                if (world.unlaidBlocks(x, y, 0) > 0) {
                    seat.gate.admitLand(1);
                }
                if (Cells.isCovered(cell)) {
                    world.cycleMark(x, y, seat.player.id());
                }
            }
            case CHORD -> {
                if (Cells.isNumber(cell)
                        && count(x, y, 1, it -> it == Cells.FLAGGED || it == Cells.EXPLODED) == cell - '0') {
                    fill.addAround(x, y);
                }
            }
        }
        seat.fill = fill;

        seat.player.spot = new Place(x, y);
        audience.tellWatchers(click.block(), new Reply.Pointer(seat.player.at(seat.player.spot)), seat);
    }

    @FunctionalInterface
    private interface CellTest {
        boolean test(char cell);
    }

    private int count(int x, int y, int reach, CellTest counted) {
        int count = 0;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                count += counted.test(world.seen(x + dx, y + dy)) ? 1 : 0;
            }
        }
        return count;
    }

    private void settle(Player player, Fill fill, long now) {
        if (fill.points() + fill.explosions() > 0) {
            player.settle(fill, board.rules().penalty(), now);
            unsaved.add(player);
            audience.tellWindowsOf(player, player.score(now));
            if (board.rules().isBounded()) {
                audience.tellWindowsOf(player, board.safeCells());
            }
        }
    }

    void save(Archive archive) {
        for (Player player : unsaved) {
            archive.writeScore(player);
        }
        unsaved.clear();
    }
}
