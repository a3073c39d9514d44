package masume.mines.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.IntPredicate;
import masume.core.Refusal;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.guess.Guesser;
import masume.mines.solver.hint.Reason;
import org.jspecify.annotations.Nullable;

/** Works out which cells answer a puzzle. Its flags count as mines, unless they cannot all be. */
public final class Judge implements Work {
    /** Chances that are equal may differ by their rounding. */
    private static final double TOLERANCE = 1e-9;

    private final Puzzle puzzle;
    private Position position;
    private Analysis analysis;
    private @Nullable Guesser guesser;
    private boolean doubtsFlags;
    private boolean analysed;
    private double lowestChance = 1;

    public Judge(Puzzle puzzle) {
        this.puzzle = puzzle;
        position = puzzle.position(true);
        analysis = new Analysis(position);
    }

    @Override
    public boolean step() {
        if (analysed) {
            return guesser != null && guesser.step();
        }
        if (analysis.step()) {
            return true;
        }
        if (analysis.outcome() == Analysis.Outcome.IMPOSSIBLE && !doubtsFlags) {
            doubtsFlags = true;
            position = puzzle.position(false);
            analysis = new Analysis(position);
        } else {
            analysed = true;
            weighGuesses();
        }
        return true;
    }

    private void weighGuesses() {
        if (puzzle.ask() == Ask.GUESS
                && puzzle.mines() != Position.UNKNOWN_TOTAL
                && analysis.outcome() == Analysis.Outcome.SOLVED) {
            for (int cell : position.grid().cells()) {
                lowestChance = isInQuestion(cell) ? Math.min(lowestChance, analysis.chance(cell)) : lowestChance;
            }
            guesser = lowestChance > 0 && lowestChance < 1 ? new Guesser(analysis) : null;
        }
    }

    /** Refuses a puzzle that cannot be judged. The work must be done, as for all that follows. */
    public void check() {
        if (puzzle.ask() == Ask.GUESS && puzzle.mines() == Position.UNKNOWN_TOTAL) {
            throw new Refusal("learn.bad.no-total");
        }
        if (analysis.outcome() == Analysis.Outcome.TOO_HARD) {
            throw new Refusal("mines.hint.too-hard");
        }
        if (analysis.outcome() == Analysis.Outcome.IMPOSSIBLE) {
            throw whyImpossible();
        }
    }

    private Refusal whyImpossible() {
        Grid grid = position.grid();
        for (int cell : grid.cells()) {
            int covered = 0;
            for (int offset : grid.around()) {
                covered += grid.contains(cell + offset) && !position.isOpen(cell + offset) ? 1 : 0;
            }
            if (position.isOpen(cell) && position.number(cell) > covered) {
                return new Refusal(
                        "learn.bad.number", position.number(cell), grid.y(cell) + 1, grid.x(cell) + 1, covered);
            }
        }
        return new Refusal(
                puzzle.mines() == Position.UNKNOWN_TOTAL ? "learn.bad.numbers" : "learn.bad.total", puzzle.mines());
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Position position() {
        return position;
    }

    public boolean doubtsFlags() {
        return doubtsFlags;
    }

    /** Neither open nor given as a mine. */
    public boolean isInQuestion(int cell) {
        return !position.isOpen(cell) && !position.isGivenMine(cell);
    }

    /** Of a mine. */
    public double chance(int cell) {
        return analysis.chance(cell);
    }

    /** A best guess is any of the safest cells, or the one that a hint would pick for what it may tell. */
    public boolean isAnswer(int cell) {
        double chance = chance(cell);
        return isInQuestion(cell)
                && switch (puzzle.ask()) {
                    case SAFE -> chance == 0;
                    case MINE -> chance == 1;
                    case ALL -> chance == 0 || chance == 1;
                    case GUESS -> guesser == null ? chance == 0 : isSafest(cell) || cell == guesser.best();
                };
    }

    public boolean isSafest(int cell) {
        return chance(cell) <= lowestChance + TOLERANCE;
    }

    /** For a puzzle that asks for a guess: there is no safe cell. */
    public boolean needsGuess() {
        return guesser != null;
    }

    /** The hint's own pick, where a guess {@linkplain #needsGuess is needed}. */
    public Hint.Guess bestGuess() {
        return requireNonNull(guesser).hint();
    }

    /** The step with the fewest numbers that finds another answer, given the cells that the reader has found. The puzzle must be small. */
    public Hint plainestAnswer(IntPredicate isFound) {
        Knowledge seen = Knowledge.seenIn(position);
        for (int cell : position.grid().cells()) {
            if (isFound.test(cell) && (chance(cell) == 1 || (chance(cell) == 0 && puzzle.ask() == Ask.ALL))) {
                seen.decide(cell, chance(cell) == 1);
            }
        }
        var hints = new ArrayList<Hint>();
        for (int cell : seen.undecided()) {
            if (isAnswer(cell)) {
                var reason = new Reason(seen, cell, chance(cell) == 1);
                reason.finish();
                hints.add(reason.hint());
            }
        }
        hints.sort(Comparator.comparingInt(hint ->
                hint.numbers().isEmpty() ? Integer.MAX_VALUE : hint.numbers().size()));
        return hints.get(0);
    }

    public int answers() {
        int count = 0;
        for (int cell : position.grid().cells()) {
            count += isAnswer(cell) ? 1 : 0;
        }
        return count;
    }
}
