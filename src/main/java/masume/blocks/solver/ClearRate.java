package masume.blocks.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Shape;
import masume.blocks.drill.Drill;
import masume.blocks.drill.QueuePattern;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;
import masume.core.Refusal;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * Counts a drill's queues with which its field can be emptied below its height, by the rules that strategy articles go by: hold, soft
 * drop, and no half turn. It goes through the tilings once, and asks of each which queues can play it.
 */
public final class ClearRate implements Work {
    /** Of the solutions and of the failing queues, so many are listed: as many as a fumen has pages. */
    public static final int MOST_LISTED = 5000;

    private static final int QUEUES_IN_A_STEP = 200;

    private final Field field;
    private final @Nullable Shape held;
    private final QueuePattern queues;
    private final int total;
    private final List<Cavity> cavities;
    private final Reach reach = new Reach(false, false);
    private final BitSet solved = new BitSet();
    private final List<Field> solutions = new ArrayList<>();
    private int cavityIndex = -1;
    private @Nullable Tilings tilings;
    private @Nullable Assembly assembly;
    private int solutionCount;

    /** The next queue to be tried with the tiling in hand, and whether any has played it. */
    private int number;

    private boolean played;

    /** A drill of which no rate can be counted is refused. */
    public ClearRate(Drill drill) {
        Field written = drill.start().field();
        int height = drill.terms().height() > 0
                ? drill.terms().height()
                : Math.max(drill.terms().writtenRows(), written.height());
        field = written.withoutFullRows();
        held = drill.start().held();
        queues = drill.queues();
        total = queues.count();
        number = total;
        if (queues.draws().isEmpty() || height == 0) {
            throw new Refusal(height == 0 ? "drill.rate.no-height" : "drill.rate.no-queue");
        }
        if (Stack.of(field).floats()) {
            throw new Refusal("drill.rate.floats");
        }
        if (height < written.height()) {
            throw new Refusal("drill.rate.too-low", height);
        }
        cavities = Cavity.clearsOver(
                Stack.of(field), height - written.fullRows(), queues.draws().size() + (held == null ? 0 : 1));
        if (cavities.isEmpty()) {
            throw whyNone(Cavity.ofRows(Stack.of(field), height - written.fullRows()));
        }
        if (cavities.get(cavities.size() - 1).isTooLarge()) {
            throw new Refusal("drill.rate.too-large", Cavity.MOST_ROWS, Cavity.MOST_PIECES);
        }
    }

    private static Refusal whyNone(Cavity cavity) {
        return cavity.emptyCells() % 4 == 0
                ? new Refusal("drill.rate.too-few", cavity.pieces())
                : new Refusal("drill.rate.uneven", cavity.height(), cavity.emptyCells());
    }

    @Override
    public boolean step() {
        if (number < total) {
            tryQueues(requireNonNull(assembly));
        } else if (tilings != null && !tilings.isDone()) {
            if (tilings.advance()) {
                requireNonNull(assembly).reset();
                number = assembly.hasAnyOrder() ? 0 : total;
                played = false;
            }
        } else if (++cavityIndex < cavities.size()) {
            open(cavities.get(cavityIndex));
        }
        return cavityIndex < cavities.size();
    }

    private void open(Cavity cavity) {
        int[] counts = new int[Shape.values().length];
        for (Shape shape : Shape.values()) {
            counts[shape.ordinal()] = queues.mostOf(shape, cavity.pieces() + 1) + (shape == held ? 1 : 0);
        }
        tilings = new Tilings(cavity, counts);
        assembly = new Assembly(cavity, tilings, reach);
    }

    /** An answer holds for all the queues that begin alike. Once one has played the tiling, only those without a solution matter. */
    private void tryQueues(Assembly orders) {
        for (int tries = 0; tries < QUEUES_IN_A_STEP && number < total; tries++) {
            boolean plays = orders.canBePlayedWith(DrillPosition.dealt(held, queues.queue(number)));
            int alike = queues.sharing(orders.seen() - (held == null ? 0 : 1));
            int end = (number / alike + 1) * alike;
            if (plays) {
                solved.set(number, end);
                if (!played && solutionCount++ < MOST_LISTED) {
                    solutions.add(requireNonNull(tilings).drawnOn(field));
                }
                played = true;
            }
            number = played ? solved.nextClearBit(end) : end;
        }
    }

    /** The last cavity is by far the most work. */
    @Override
    public int percent() {
        return tilings == null || cavityIndex < cavities.size() - 1 ? 0 : (int) (100 * tilings.progress());
    }

    public int total() {
        return total;
    }

    public int successes() {
        return solved.cardinality();
    }

    /** Two differ if their pieces lie differently, in whatever order those are played. */
    public int solutionCount() {
        return solutionCount;
    }

    /** The first of them, each as the full rows would look if none went. */
    public List<Field> solutions() {
        return solutions;
    }

    /** The first of them. */
    public List<List<Shape>> failingQueues() {
        var failing = new ArrayList<List<Shape>>();
        for (int i = solved.nextClearBit(0);
                i < total && failing.size() < MOST_LISTED;
                i = solved.nextClearBit(i + 1)) {
            failing.add(queues.queue(i));
        }
        return failing;
    }
}
