package masume.mines.solver;

import static java.util.Objects.requireNonNull;

import masume.core.Work;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.Size;
import org.jspecify.annotations.Nullable;

/** Finds the simplest next step in a position, and among equally simple ones the nearest to a given cell. */
public final class Hinter implements Work {
    private final Position position;
    private final Grid grid;
    private final Analysis analysis;
    private final int focus;
    private Work work;
    private Runnable then = this::choose;
    private @Nullable Hint hint;

    public Hinter(Position position, int focus) {
        this.position = position;
        this.focus = focus;
        grid = position.grid();
        analysis = new Analysis(position);
        work = analysis;
    }

    /** For the game as it is now, near where the player last clicked. */
    public static Hinter of(Game game) {
        int focus = game.clicks() == 0
                ? game.field().grid().cell(0, 0)
                : game.move(game.clicks() - 1).cell();
        return new Hinter(Position.of(game), focus);
    }

    public Analysis analysis() {
        return analysis;
    }

    public Hint hint() {
        return requireNonNull(hint);
    }

    @Override
    public boolean step() {
        if (hint == null && !work.step()) {
            then.run();
        }
        return hint == null;
    }

    /** A hint may lean on the player's flags, but only on those that the analysis has proved. */
    private void choose() {
        if (analysis.outcome() == Analysis.Outcome.IMPOSSIBLE) {
            hint = new Hint.Impossible();
            return;
        }
        Knowledge seen = Knowledge.seenIn(position);
        for (int cell : grid.cells()) {
            if (position.isFlagged(cell) && seen.isUndecided(cell) && analysis.isMine(cell)) {
                seen.decide(cell, true);
            } else if (position.isFlagged(cell) && analysis.isSafe(cell)) {
                offer(new Hint.WrongFlag(cell));
            }
        }
        for (int cell : grid.cells()) {
            offer(seen.single(cell));
        }
        offer(seen.byCount());
        if (hint == null) {
            for (int cell : grid.cells()) {
                offer(seen.pair(cell));
            }
        }
        if (hint == null && seen.cellsLeft() == 0) {
            hint = new Hint.AllFound(CellList.EMPTY);
        } else if (hint == null) {
            chooseHardStep(seen);
        }
    }

    private void offer(@Nullable Hint candidate) {
        if (candidate != null && (hint == null || effort(candidate) < effort(hint))) {
            hint = candidate;
        }
    }

    private int effort(Hint candidate) {
        return difficulty(candidate) * Size.LONGEST_SIDE + grid.distance(candidate.cells().array[0], focus);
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

    private void chooseHardStep(Knowledge seen) {
        int certain = nearestCertain(seen);
        if (certain >= 0) {
            var proof = new Proof(seen.clues(), grid, certain);
            work = proof;
            then = () -> hint = proof.hint(analysis.isMine(certain), seen.minesLeft());
        } else if (analysis.outcome() == Analysis.Outcome.SOLVED) {
            var guesser = new Guesser(analysis);
            work = guesser;
            then = () -> {
                int safety = (int) (100.5 - 100 * analysis.chance(guesser.best()));
                hint = new Hint.Guess(guesser.best(), Math.max(1, Math.min(99, safety)));
            };
        } else {
            hint = new Hint.TooHard();
        }
    }

    /** A safe cell is worth more than any mine, since only opening cells brings new numbers. */
    private int nearestCertain(Knowledge seen) {
        int nearest = -1;
        int least = Integer.MAX_VALUE;
        for (int cell : grid.cells()) {
            int distance = grid.distance(cell, focus) + (analysis.isMine(cell) ? Size.LONGEST_SIDE : 0);
            if (seen.isUndecided(cell) && (analysis.isSafe(cell) || analysis.isMine(cell)) && distance < least) {
                nearest = cell;
                least = distance;
            }
        }
        return nearest;
    }
}
