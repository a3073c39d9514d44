package masume.blocks.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.play.Run;
import masume.core.Day;
import masume.core.Rng;
import masume.core.Stages;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * A day's perfect clear. It digs a gap and draws a queue, until there is exactly one way for those pieces to lie. That is
 * a fact of the rules, so a better solver deals the same.
 */
public final class DailyDrill implements Work {
    private static final int MOST_ROWS = 4;

    private final Stages stages = new Stages();
    private final Rng rng;
    private final int pieces;
    private final int spare;
    private @Nullable Drill drill;

    /** From Monday's two pieces to Sunday's five. On every other day, the queue has one more than is needed. */
    public DailyDrill(Day day) {
        rng = new Rng(~day.seed());
        pieces = 2 + (day.weekday() + 1) / 2;
        spare = 1 - day.weekday() % 2;
        deal();
    }

    /** The work must be done. It has its solution. */
    public Drill drill() {
        return requireNonNull(drill);
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    private void deal() {
        var draft = new Drill("", Aim.Kind.PC.usual(), new Start(dug(), queue(), null), List.of());
        var rate = new ClearRate(draft);
        stages.next(rate, () -> {
            if (rate.solutionCount() == 1) {
                solve(draft);
            } else {
                deal();
            }
        });
    }

    private void solve(Drill draft) {
        Solver solver = Solver.withoutHalfTurns(draft, new Run(draft.start(), 0).game(), Solver.THOROUGH);
        stages.next(solver, () -> drill = draft.solvedBy(solver.solution()));
    }

    /** Full rows with one gap, which reaches the floor somewhere and leaves the top row a cell. */
    private Field dug() {
        int rows = Math.min(MOST_ROWS, pieces + 1);
        int[] depths = new int[Field.WIDTH];
        int left = rng.below(Field.WIDTH);
        int right = left;
        depths[left] = rows;
        for (int cells = rows; cells < 4 * pieces; ) {
            int x = left - 1 + rng.below(right - left + 3);
            boolean widens = x < left || x > right;
            if (x >= 0 && x < Field.WIDTH && depths[x] < rows && !(widens && right - left == Field.WIDTH - 2)) {
                depths[x]++;
                cells++;
                left = Math.min(left, x);
                right = Math.max(right, x);
            }
        }
        return Field.of(
                rows, cell -> cell / Field.WIDTH < rows - depths[cell % Field.WIDTH] ? Tile.GARBAGE : Tile.EMPTY);
    }

    private List<Shape> queue() {
        int[] bag = {0, 1, 2, 3, 4, 5, 6};
        rng.shuffle(bag);
        var queue = new ArrayList<Shape>();
        for (int i = 0; i < pieces + spare; i++) {
            queue.add(Shape.values()[bag[i]]);
        }
        return queue;
    }
}
