package masume.mines.solver.generate;

import java.util.ArrayList;
import java.util.List;
import masume.mines.Grid;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.guess.Guesser;
import masume.mines.solver.guess.Undecided;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Patterns;
import masume.mines.solver.hint.Proof;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;
import org.jspecify.annotations.Nullable;

/** Tells whether a position needs exactly one idea: no other simple step is open, and the idea finds every answer. */
public final class IdeaCheck {
    private static final int MOST_NUMBERS_TOGETHER = 4;
    private static final int MOST_CELLS_TO_COUNT = 12;

    /** By how much the best guess must be safer than the next. */
    private static final double CLEAR_MARGIN = 0.08;

    private final Idea idea;
    private final Position position;
    private final Grid grid;
    private final Knowledge seen;
    private final Analysis analysis;

    private IdeaCheck(Idea idea, Position position) {
        this.idea = idea;
        this.position = position;
        grid = position.grid();
        seen = Knowledge.seenIn(position);
        analysis = new Analysis(position);
    }

    /** The position must be small: this is not done in steps. */
    public static boolean isMet(Idea idea, Position position) {
        return new IdeaCheck(idea, position).isMet();
    }

    private boolean isMet() {
        var own = new ArrayList<Hint>();
        for (Hint hint : simpleSteps(seen)) {
            if (Patterns.of(hint, seen) == idea && hint.numbers().size() > 0) {
                own.add(hint);
            } else if (!idea.takesOneNumber() || hint.numbers().size() < 2) {
                return false;
            }
        }
        analysis.finish();
        return analysis.outcome() == Analysis.Outcome.SOLVED
                && switch (idea) {
                    case SEVERAL -> hasFewAnswers() && needsFewNumbers();
                    case COUNTING -> hasFewAnswers() && needsTheTotal();
                    case GUESS -> hasClearBestGuess();
                    default -> hasFewAnswers() && findsEveryAnswer(own);
                };
    }

    /** All that one number, two numbers or the count give. */
    static List<Hint> simpleSteps(Knowledge seen) {
        var steps = new ArrayList<Hint>();
        List<Clue> clues = seen.clues();
        for (Clue clue : clues) {
            addIfAny(steps, seen.single(clue.place()));
        }
        addIfAny(steps, seen.byCount());
        for (int i = 0; i < clues.size() * clues.size(); i++) {
            int one = clues.get(i / clues.size()).place();
            int other = clues.get(i % clues.size()).place();
            if (seen.grid().distance(one, other) <= 2 && seen.single(one) == null && seen.single(other) == null) {
                addIfAny(steps, seen.compare(one, other));
            }
        }
        return steps;
    }

    private static void addIfAny(List<Hint> steps, @Nullable Hint hint) {
        if (hint != null) {
            steps.add(hint);
        }
    }

    private boolean isAnswer(int cell) {
        return seen.isUndecided(cell)
                && ((analysis.isMine(cell) && (idea.findsMine() || idea.isRow()))
                        || (analysis.isSafe(cell) && !idea.findsMine()));
    }

    /** There are some, but a blind click would mostly miss them. */
    private boolean hasFewAnswers() {
        int answers = 0;
        for (int cell : grid.cells()) {
            answers += isAnswer(cell) ? 1 : 0;
        }
        return answers > 0 && answers * (idea.isRow() ? 2 : 3) <= seen.cellsLeft();
    }

    /** A row's safe cells follow from its mines, one number at a time. */
    private boolean findsEveryAnswer(List<Hint> own) {
        Knowledge after = Knowledge.seenIn(position);
        for (Hint hint : own) {
            after.accept(hint);
        }
        for (Hint hint = after.nextSingle(); hint != null && idea.isRow(); hint = after.nextSingle()) {
            after.accept(hint);
        }
        for (int cell : grid.cells()) {
            if (isAnswer(cell) && after.isUndecided(cell)) {
                return false;
            }
        }
        return true;
    }

    private boolean needsFewNumbers() {
        for (int cell : grid.cells()) {
            if (isAnswer(cell)) {
                var proof = new Proof(seen.clues(), grid, cell);
                proof.finish();
                int numbers = proof.hint(false, Odds.ANY_COUNT).numbers().size();
                if (numbers == 0 || numbers > MOST_NUMBERS_TOGETHER) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean needsTheTotal() {
        var without = new Odds(seen.clues(), grid, seen.cellsLeft(), Odds.ANY_COUNT);
        without.finish();
        for (int cell : grid.cells()) {
            if (seen.isUndecided(cell) && (without.chance(cell) == 0 || without.chance(cell) == 1)) {
                return false;
            }
        }
        return seen.cellsLeft() <= MOST_CELLS_TO_COUNT;
    }

    /** Nothing is certain, a few cells are clearly the safest, and the hint would pick one of those too. */
    private boolean hasClearBestGuess() {
        double lowest = 1;
        for (int cell : grid.cells()) {
            if (seen.isUndecided(cell)) {
                lowest = Math.min(lowest, analysis.isMine(cell) ? 0 : analysis.chance(cell));
            }
        }
        int safest = 0;
        for (int cell : grid.cells()) {
            double excess = seen.isUndecided(cell) ? analysis.chance(cell) - lowest : 1;
            safest += excess < Undecided.ROUNDING ? 1 : excess < CLEAR_MARGIN ? grid.capacity() : 0;
        }
        if (safest == 0 || lowest == 0 || seen.cellsLeft() > MOST_CELLS_TO_COUNT || 5 * safest > 2 * seen.cellsLeft()) {
            return false;
        }
        var guesser = new Guesser(analysis);
        guesser.finish();
        return analysis.chance(guesser.best()) < lowest + Undecided.ROUNDING;
    }
}
