package masume.blocks.review;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.bot.Style;
import masume.blocks.reach.Placement;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/** What is wrong with a placement, as something that can be checked on the field. Each kind says what its two figures are. */
public record Drawback(Kind kind, int first, int second) {
    public enum Kind {
        TOPS_OUT,
        /** The lines of the spin that was ready. */
        SPIN_MISSED,
        QUAD_MISSED,
        /** The pieces until the hole was open again. */
        HOLE_DUG_OUT,
        /** The pieces until it was filled from the side. */
        HOLE_FILLED,
        HOLE_STAYED,
        /** The lines of the spin that is no longer there. */
        SLOT_SPOILT,
        /** The piece's cells that lie above an older hole. */
        BURIES,
        /** The lines that it cleared. */
        ENDS_CHAIN,
        /** The height that it leaves, and that which the better one does. */
        HIGHER,
        /** The narrow gaps that it leaves, and those that the better one does. */
        GAPS,
        /** The steps along the top that it leaves, and those that the better one does. */
        ROUGHER,
        /** The keys that it took, and how often the same piece and place took too many. */
        KEYS,
        /** Its milliseconds, and those of the player's usual piece. */
        PAUSE
    }

    private static final int NARROW_GAP = 3;
    private static final int FEW_PIECES = 3;
    private static final int HIGH = 12;
    private static final int MUCH_ROUGHER = 4;

    /** The plainest thing in which the move is worse than the other placement, or null if nothing can be named. */
    static @Nullable Drawback of(MoveLog log, int index, Placement other, Style style) {
        PlayedMove move = log.moves().get(index);
        Outcome own = move.outcome();
        Outcome better = move.outcomeOf(other);
        if (!hasRoomForNext(move, own) && hasRoomForNext(move, better)) {
            return new Drawback(Kind.TOPS_OUT, 0, 0);
        }
        boolean attacks = style == Style.ATTACK;
        Drawback drawback = attacks ? ofMissedClear(own, better) : null;
        Drawback hole = ofHole(HoleFate.after(log, index));
        drawback = drawback == null && better.stack().holes() < own.stack().holes() ? hole : drawback;
        drawback = drawback == null && attacks ? ofLostAttack(move, own, better) : drawback;
        drawback = drawback == null ? ofStack(move, own, better) : drawback;
        // The better one has a roof of its own, such as that of a slot.
        return drawback == null ? hole : drawback;
    }

    private static boolean hasRoomForNext(PlayedMove move, Outcome outcome) {
        List<Shape> queue = move.start().queue();
        boolean tookTwo =
                move.start().held() == null && outcome.placement().place().shape() != queue.get(0);
        return outcome.stack().fits(Piece.entering(queue.get(tookTwo ? 2 : 1), Field.VISIBLE_ROWS));
    }

    private static @Nullable Drawback ofMissedClear(Outcome own, Outcome better) {
        if (better.attack() <= own.attack() || (!better.isSpin() && better.rows() < 4)) {
            return null;
        }
        return new Drawback(better.isSpin() ? Kind.SPIN_MISSED : Kind.QUAD_MISSED, better.rows(), 0);
    }

    private static @Nullable Drawback ofHole(@Nullable HoleFate fate) {
        // That it stayed says nothing if the game ended at once.
        if (fate == null || (fate.kind() == HoleFate.Kind.STAYED && fate.pieces() < FEW_PIECES)) {
            return null;
        }
        Kind kind = switch (fate.kind()) {
            case FILLED -> Kind.HOLE_FILLED;
            case DUG_OUT -> Kind.HOLE_DUG_OUT;
            case STAYED -> Kind.HOLE_STAYED;
        };
        return new Drawback(kind, fate.pieces(), 0);
    }

    private static @Nullable Drawback ofLostAttack(PlayedMove move, Outcome own, Outcome better) {
        int slot = own.isSpin() ? 0 : Slots.linesFor(move.before(), move.sinks());
        if (slot > 0
                && Slots.linesFor(own.stack(), move.sinks()) == 0
                && Slots.linesFor(better.stack(), move.sinks()) > 0) {
            return new Drawback(Kind.SLOT_SPOILT, slot, 0);
        }
        return move.tally().chain() > 0 && endsChain(own) && !endsChain(better)
                ? new Drawback(Kind.ENDS_CHAIN, own.rows(), 0)
                : null;
    }

    private static boolean endsChain(Outcome outcome) {
        return outcome.rows() > 0 && !outcome.placement().spin().isDifficultWith(outcome.rows());
    }

    private static @Nullable Drawback ofStack(PlayedMove move, Outcome own, Outcome better) {
        int buried = cellsOverHoles(move, own.placement().place());
        if (buried > cellsOverHoles(move, better.placement().place())) {
            return new Drawback(Kind.BURIES, buried, 0);
        }
        int height = own.stack().height();
        if (height - better.stack().height() >= (height + move.incoming() >= HIGH ? 1 : 2)) {
            return new Drawback(Kind.HIGHER, height, better.stack().height());
        }
        int gaps = narrowGaps(own.stack());
        if (gaps > Math.max(1, narrowGaps(better.stack()))) {
            return new Drawback(Kind.GAPS, gaps, narrowGaps(better.stack()));
        }
        int steps = own.stack().roughness();
        return steps - better.stack().roughness() >= MUCH_ROUGHER
                ? new Drawback(Kind.ROUGHER, steps, better.stack().roughness())
                : null;
    }

    /** Those that stay, above a hole that was there before. */
    private static int cellsOverHoles(PlayedMove move, Piece place) {
        Stack before = move.before();
        Stack locked = Stack.of(move.start().field().with(place));
        int cells = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            int staying = locked.column(x) & ~before.column(x) & ~locked.fullRows();
            cells += Integer.bitCount(staying & -Integer.lowestOneBit(before.holes(x) & ~locked.column(x)));
        }
        return cells;
    }

    /** A wall counts as a high column. */
    private static int narrowGaps(Stack stack) {
        int gaps = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            gaps += Math.min(stack.height(x - 1), stack.height(x + 1)) - stack.height(x) >= NARROW_GAP ? 1 : 0;
        }
        return gaps;
    }

    public Weakness weakness() {
        return switch (kind) {
            case HOLE_DUG_OUT, HOLE_FILLED, HOLE_STAYED, BURIES -> Weakness.HOLES;
            case SPIN_MISSED, SLOT_SPOILT -> Weakness.SPINS;
            case QUAD_MISSED, ENDS_CHAIN -> Weakness.ATTACK;
            case TOPS_OUT, HIGHER, GAPS, ROUGHER -> Weakness.STACK;
            case KEYS -> Weakness.KEYS;
            case PAUSE -> Weakness.PAUSES;
        };
    }
}
