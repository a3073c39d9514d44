package masume.mines.solver.generate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntPredicate;
import masume.core.Day;
import masume.core.Rng;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import org.jspecify.annotations.Nullable;

/**
 * A day's position, in which every certain cell is to be found. Each step deals one and sees whether it suits the weekday.
 * That depends only on which cells are certain, and on the rules for one number and for two, which must therefore stay as they are.
 */
public final class DailyPosition implements Work {
    private static final Grid GRID = new Grid(8, 6);
    private static final int PERCENT_MINED = 24;
    private static final int FEWEST_OPEN = 14;

    /** A figure of a grade may be so much higher. */
    private static final int LEEWAY = 2;

    /** What must be looked at together. Each finds all that those before it do. */
    private enum Rule {
        ONE_NUMBER,
        TWO_NUMBERS,
        ALL_NUMBERS,
        TOTAL
    }

    /** So many cells are certain, and so many of those need the hardest rule. */
    private record Grade(int answers, Rule hardest, int needingIt) {}

    private static final List<Grade> FROM_MONDAY = List.of(
            new Grade(6, Rule.ONE_NUMBER, 6),
            new Grade(7, Rule.TWO_NUMBERS, 2),
            new Grade(8, Rule.TWO_NUMBERS, 5),
            new Grade(9, Rule.TWO_NUMBERS, 8),
            new Grade(10, Rule.ALL_NUMBERS, 1),
            new Grade(10, Rule.ALL_NUMBERS, 4),
            new Grade(11, Rule.TOTAL, 4));

    private final Grade grade;
    private final Rng rng;
    private @Nullable Position position;

    public DailyPosition(Day day) {
        grade = FROM_MONDAY.get(day.weekday());
        rng = new Rng(~day.seed());
    }

    /** The work must be done. It gives the total of mines only where that is needed. */
    public Position position() {
        return requireNonNull(position);
    }

    @Override
    public boolean step() {
        boolean[] mined = new boolean[GRID.capacity()];
        int mines = 0;
        for (int cell : GRID.cells()) {
            mined[cell] = rng.below(100) < PERCENT_MINED;
            mines += mined[cell] ? 1 : 0;
        }
        String symbols = Position.symbolsOf(GRID, openedIn(mined), mined, cell -> false);
        Position dealt =
                Position.posed(GRID, symbols, grade.hardest() == Rule.TOTAL ? mines : Position.UNKNOWN_TOTAL, true);
        position = suits(dealt, Position.posed(GRID, symbols, Position.UNKNOWN_TOTAL, true)) ? dealt : null;
        return position == null;
    }

    /** A patch of safe cells that has grown from one place. */
    private IntPredicate openedIn(boolean[] mined) {
        boolean[] open = new boolean[GRID.capacity()];
        int[] cells = GRID.cells();
        int start = cells[rng.below(cells.length)];
        int wanted = FEWEST_OPEN + rng.below(cells.length / 2);
        int opened = 0;
        for (int tries = 0, cell = start; tries < 20 * cells.length && opened < wanted; tries++) {
            opened += open(cell, mined, open);
            int next = cell + GRID.around()[rng.below(GRID.around().length)];
            cell = GRID.contains(next) && !mined[next] ? next : cell;
        }
        return cell -> open[cell];
    }

    /** As in a game, a blank opens its neighbours. Tells how many cells have opened. */
    private static int open(int cell, boolean[] mined, boolean[] open) {
        if (!GRID.contains(cell) || mined[cell] || open[cell]) {
            return 0;
        }
        open[cell] = true;
        int opened = 1;
        if (GRID.countAround(cell, mined) == 0) {
            for (int offset : GRID.around()) {
                opened += open(cell + offset, mined, open);
            }
        }
        return opened;
    }

    private boolean suits(Position dealt, Position withoutTotal) {
        Knowledge seen = Knowledge.seenIn(withoutTotal);
        int covered = seen.cellsLeft();
        int byOne = covered - leftBy(seen, false);
        int byTwo = covered - leftBy(seen, true);
        // Most deals end here, before any count of layouts.
        if (!isPossibleWith(byTwo)) {
            return false;
        }
        int answers = certainIn(dealt);
        int easier = switch (grade.hardest()) {
            case ONE_NUMBER -> 0;
            case TWO_NUMBERS -> byOne;
            case ALL_NUMBERS -> byTwo;
            case TOTAL -> certainIn(withoutTotal);
        };
        boolean needsNoMore = switch (grade.hardest()) {
            case ONE_NUMBER -> byOne == answers;
            case TWO_NUMBERS -> byTwo == answers;
            default -> true;
        };
        // Blind taps must mostly be wrong.
        return needsNoMore
                && isAbout(answers, grade.answers())
                && isAbout(answers - easier, grade.needingIt())
                && 3 * answers <= 2 * covered;
    }

    private boolean isPossibleWith(int byTwo) {
        return switch (grade.hardest()) {
            case ONE_NUMBER, TWO_NUMBERS -> isAbout(byTwo, grade.answers());
            case ALL_NUMBERS -> Math.abs(byTwo + grade.needingIt() - grade.answers()) <= LEEWAY;
            case TOTAL -> byTwo + grade.needingIt() <= grade.answers() + LEEWAY;
        };
    }

    private static boolean isAbout(int figure, int wanted) {
        return figure >= wanted && figure <= wanted + LEEWAY;
    }

    /** Decides all that these rules can, with no new number opened. */
    private static int leftBy(Knowledge seen, boolean pairs) {
        while (true) {
            Hint hint = seen.nextSingle();
            hint = hint == null && pairs ? seen.nextPair() : hint;
            if (hint == null) {
                return seen.cellsLeft();
            }
            seen.accept(hint);
        }
    }

    private static int certainIn(Position position) {
        var analysis = new Analysis(position);
        analysis.finish();
        int certain = 0;
        for (int cell : GRID.cells()) {
            certain += !position.isOpen(cell) && (analysis.isSafe(cell) || analysis.isMine(cell)) ? 1 : 0;
        }
        return certain;
    }
}
