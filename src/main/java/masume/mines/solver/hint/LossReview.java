package masume.mines.solver.hint;

import java.util.Arrays;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.MinesGame;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Position;

/** Looks at the position before the click that lost a game: was there a safe cell? */
public final class LossReview implements Work {
    public sealed interface Finding {}

    /** These covered cells were certainly safe. The nearest is the one closest to the fatal click. */
    public record SafeMove(CellList cells, int nearest) implements Finding {}

    /** No cell was certainly safe. */
    public record ForcedGuess() implements Finding {}

    /** The simple rules find no safe cell, and there are too many layouts to count. */
    public record TooHard() implements Finding {}

    private final Position before;
    private final int fatal;
    private final Analysis analysis;

    public LossReview(MinesGame lost) {
        before = Position.of(lost.rewound(lost.clicks() - 1));
        fatal = lost.move(lost.clicks() - 1).cell();
        analysis = new Analysis(before);
    }

    @Override
    public boolean step() {
        return analysis.step();
    }

    /** The work must be done. */
    public Finding finding() {
        Grid grid = before.grid();
        int[] safe = new int[grid.cells().length];
        int count = 0;
        int nearest = 0;
        for (int cell : grid.cells()) {
            if (!before.isOpen(cell) && analysis.isSafe(cell)) {
                if (count == 0 || grid.distance(cell, fatal) < grid.distance(nearest, fatal)) {
                    nearest = cell;
                }
                safe[count++] = cell;
            }
        }
        if (count > 0) {
            return new SafeMove(new CellList(Arrays.copyOf(safe, count)), nearest);
        }
        return analysis.outcome() == Analysis.Outcome.SOLVED ? new ForcedGuess() : new TooHard();
    }
}
