package masume.blocks.bot;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.blocks.reach.Placement;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;
import masume.blocks.versus.Attack;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * A beam search through the pieces in sight. It extends each plan by every placement of the next piece and of the spare
 * one, and keeps the best few. A step extends one plan, so the work is the same on any machine.
 */
final class Search implements Work {
    /** A clear counts for less the later it comes, in hundredths, or the bot could put it off for ever. */
    private static final int LOSS_PER_PIECE = 3;

    /** For a stack that the waiting garbage would push into the entry. */
    private static final int DOOM = -100_000;

    private final StackScorer judge = new StackScorer();
    private final Stack tried = new Stack();

    /** With an empty hold, the piece in play is the spare one: playing the next in its place is just what hold does. */
    private final List<Shape> queue;

    private final Piece inPlay;
    private final boolean canHold;
    private final Reach reach;
    private final int depth;
    private final int width;
    private List<Plan> plans = new ArrayList<>();
    private Beam longer;
    private int length;
    private int extended;

    Search(Game game, int incoming, boolean sinks, int depth, int width) {
        Shape held = game.held();
        inPlay = game.piece();
        canHold = game.canHold();
        queue = game.previews();
        if (held != null) {
            queue.add(0, inPlay.shape());
        }
        this.depth = Math.min(depth, queue.size());
        this.width = width;
        reach = new Reach(sinks, true);
        longer = new Beam(width);
        Tally tally = game.tally();
        plans.add(new Plan(
                null,
                Stack.of(game.field()),
                held == null ? inPlay.shape() : held,
                tally.chain() > 0,
                tally.combo(),
                incoming,
                0,
                0));
    }

    @Override
    public boolean step() {
        Plan plan = plans.get(extended++);
        Shape next = queue.get(length);
        extend(plan, next, plan.spare());
        if (next != plan.spare()) {
            extend(plan, plan.spare(), next);
        }
        if (extended < plans.size()) {
            return true;
        }
        if (longer.plans().isEmpty()) {
            return false;
        }
        plans = longer.plans();
        longer = new Beam(width);
        extended = 0;
        return ++length < depth;
    }

    /** Once the work is done: how the best plan begins, at rank 0, or a worse one. Null if every placement loses. */
    @Nullable
    Placement move(int rank) {
        return plans.get(Math.min(rank, plans.size() - 1)).first();
    }

    private void extend(Plan plan, Shape shape, Shape spare) {
        boolean isInPlay = length == 0 && shape == inPlay.shape();
        if (isInPlay || length > 0 || canHold) {
            Piece start = isInPlay ? inPlay : Piece.entering(shape, Field.VISIBLE_ROWS);
            reach.find(plan.stack(), start, (turns, x, y, spin) -> {
                if (y < Field.VISIBLE_ROWS) {
                    weigh(plan, new Piece(shape, turns, x, y), spin, spare);
                }
            });
        }
    }

    private void weigh(Plan plan, Piece place, Spin spin, Shape spare) {
        int rows = tried.copyFrom(plan.stack()).place(place.form(), place.x(), place.y());
        boolean difficult = spin.isDifficultWith(rows);
        boolean backToBack = rows == 0 ? plan.backToBack() : difficult;
        int combo = rows == 0 ? 0 : plan.combo() + 1;
        int attack = Attack.of(rows, spin, rows > 0 && tried.isEmpty(), difficult && plan.backToBack(), combo);
        int incoming = Math.max(0, plan.incoming() - attack);
        int earned = plan.earned()
                + StackScorer.ofPlacement(place.shape(), rows, spin, attack) * (100 - LOSS_PER_PIECE * length) / 100
                + (blocksEntry(rows == 0 ? incoming : 0) ? DOOM : 0);
        int value = earned + StackScorer.ofReserves(backToBack, spare) + judge.ofStack(tried, incoming);
        if (longer.wouldTake(value)) {
            Placement first = plan.first() == null ? new Placement(place, spin) : plan.first();
            longer.add(new Plan(first, new Stack().copyFrom(tried), spare, backToBack, combo, incoming, earned, value));
        }
    }

    private boolean blocksEntry(int rising) {
        int middle = tried.column(3) | tried.column(4) | tried.column(5) | tried.column(6);
        return middle >> Math.max(0, Field.VISIBLE_ROWS - rising) != 0;
    }
}
