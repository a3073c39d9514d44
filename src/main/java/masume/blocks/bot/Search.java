package masume.blocks.bot;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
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
public final class Search implements Work {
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
    private final Style style;
    private final int depth;
    private final int width;
    private List<Plan> plans = new ArrayList<>();
    private Beam longer;
    private int length;
    private int extended;

    public Search(Sight sight, Style style, int depth, int width) {
        Shape held = sight.held();
        inPlay = sight.inPlay();
        canHold = sight.canHold();
        queue = new ArrayList<>(sight.previews());
        if (held != null) {
            queue.add(0, inPlay.shape());
        }
        this.style = style;
        this.depth = Math.min(depth, queue.size());
        this.width = width;
        reach = new Reach(sight.sinks(), true);
        longer = new Beam(width);
        Tally tally = sight.tally();
        plans.add(new Plan(
                null,
                sight.stack(),
                held == null ? inPlay.shape() : held,
                tally.chain() > 0,
                tally.combo(),
                sight.incoming(),
                0,
                0));
    }

    /** Makes every plan begin with this placement. It is for before the first step, of a search that is at least two deep. */
    public Search after(Placement first) {
        Plan start = plans.get(0);
        weigh(
                start,
                first.place(),
                first.spin(),
                first.place().shape() == start.spare() ? queue.get(0) : start.spare());
        lengthen();
        return this;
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
        lengthen();
        return length < depth;
    }

    private void lengthen() {
        plans = longer.plans();
        longer = new Beam(width);
        extended = 0;
        length++;
    }

    /** Once the work is done: what the best plan is worth, in hundredths of a row of attack. */
    public int value() {
        return plans.get(0).value() + (length < depth ? DOOM : 0);
    }

    /** Once the work is done: how the best plan begins, at rank 0, or a worse one. Null if every placement loses. */
    public @Nullable Placement move(int rank) {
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
        boolean attacks = style == Style.ATTACK;
        int gained = attacks ? StackScorer.ofPlacement(place.shape(), rows, spin, attack) : StackScorer.DUG_ROW * rows;
        int earned = plan.earned()
                + gained * (100 - LOSS_PER_PIECE * length) / 100
                + (blocksEntry(rows == 0 ? incoming : 0) ? DOOM : 0);
        int value = earned + (attacks ? StackScorer.ofReserves(backToBack, spare) : 0) + judge.ofStack(tried, incoming);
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
