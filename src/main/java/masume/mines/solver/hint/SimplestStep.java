package masume.mines.solver.hint;

import masume.mines.Size;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import org.jspecify.annotations.Nullable;

/** Of the steps that it is offered, keeps the simplest, and among equally simple ones the nearest to a given cell. */
final class SimplestStep {
    private final Knowledge seen;
    private final int focus;
    private @Nullable Hint best;

    SimplestStep(Knowledge seen, int focus) {
        this.seen = seen;
        this.focus = focus;
    }

    /** Offers all that one number, the count or two numbers give. Null if there is nothing. */
    @Nullable
    Hint find() {
        for (int cell : seen.grid().cells()) {
            offer(seen.single(cell));
        }
        offer(seen.byCount());
        if (best == null) {
            for (int cell : seen.grid().cells()) {
                offer(seen.pair(cell));
            }
        }
        return best;
    }

    void offer(@Nullable Hint candidate) {
        if (candidate != null && (best == null || effort(candidate) < effort(best))) {
            best = candidate;
        }
    }

    private int effort(Hint candidate) {
        return difficulty(candidate) * Size.LONGEST_SIDE
                + seen.grid().distance(candidate.cells().array()[0], focus);
    }

    /** Only the simple rules compete. The two that count mines never apply at once, so they share a rank. */
    private static int difficulty(Hint candidate) {
        if (candidate instanceof Hint.WrongFlag) {
            return 0;
        } else if (candidate instanceof Hint.Satisfied) {
            return 1;
        } else if (candidate instanceof Hint.Crowded) {
            return 2;
        } else if (candidate instanceof Hint.AllFound || candidate instanceof Hint.AllMines) {
            return 3;
        }
        return candidate instanceof Hint.Contained ? 4 : 5;
    }

    /** Or -1. A safe cell is worth more than any mine, since only opening cells brings new numbers. */
    int nearestCertain(Analysis analysis) {
        int nearest = -1;
        int least = Integer.MAX_VALUE;
        for (int cell : seen.grid().cells()) {
            int distance = seen.grid().distance(cell, focus) + (analysis.isMine(cell) ? Size.LONGEST_SIDE : 0);
            if (seen.isUndecided(cell) && (analysis.isSafe(cell) || analysis.isMine(cell)) && distance < least) {
                nearest = cell;
                least = distance;
            }
        }
        return nearest;
    }
}
