package masume.mines.solver;

import static java.util.Objects.requireNonNull;

import masume.core.Work;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.Size;
import org.jspecify.annotations.Nullable;

/** Finds the simplest next step in a game under way, as near as may be to where the player last clicked. */
public final class Hinter implements Work {
    private static final int[] NONE = {};

    private final Game game;
    private final Grid grid;
    private final Analysis analysis;
    private final int focus;
    private Work work;
    private Runnable then = this::choose;
    private @Nullable Hint hint;

    /** The game must not change until the work is done. */
    public Hinter(Game game) {
        this.game = game;
        grid = game.field().grid();
        focus = game.clicks() == 0
                ? grid.cells()[0]
                : game.move(game.clicks() - 1).cell();
        analysis = new Analysis(game);
        work = analysis;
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

    /** A reason may lean on the player's flags, but only on those that the analysis has proved. */
    private void choose() {
        Knowledge seen = Knowledge.seenIn(game);
        for (int cell : grid.cells()) {
            if (game.cell(cell).mark() == Mark.FLAG && analysis.isMine(cell)) {
                seen.decide(cell, true);
            } else if (game.cell(cell).mark() == Mark.FLAG && analysis.isSafe(cell)) {
                offer(new Hint(Hint.Reason.WRONG_FLAG, new int[] {cell}, NONE));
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
        if (hint == null) {
            chooseHardStep(seen);
        }
    }

    private void offer(@Nullable Hint candidate) {
        if (candidate != null && (hint == null || effort(candidate) < effort(hint))) {
            hint = candidate;
        }
    }

    private int effort(Hint candidate) {
        return candidate.reason().ordinal() * Size.LONGEST_SIDE
                + grid.distance(candidate.cells()[0], focus);
    }

    private void chooseHardStep(Knowledge seen) {
        int certain = nearestCertain(seen);
        if (certain >= 0) {
            var proof = new Proof(seen.clues(), grid, certain);
            work = proof;
            then = () -> hint = explain(certain, proof.numbers(), seen.minesLeft());
        } else if (analysis.isComplete()) {
            var guesser = new Guesser(analysis);
            work = guesser;
            then = () -> {
                int safety = (int) (100.5 - 100 * analysis.chance(guesser.best()));
                hint = new Hint(Hint.Reason.GUESS, new int[] {guesser.best()}, NONE, Math.max(1, Math.min(99, safety)));
            };
        } else {
            hint = new Hint(Hint.Reason.TOO_HARD, NONE, NONE);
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

    private Hint explain(int cell, int[] numbers, int minesLeft) {
        boolean mine = analysis.isMine(cell);
        int[] cells = {cell};
        return numbers.length > 0
                ? new Hint(mine ? Hint.Reason.COMBINED_MINE : Hint.Reason.COMBINED_SAFE, cells, numbers, numbers.length)
                : new Hint(mine ? Hint.Reason.COUNTED_MINE : Hint.Reason.COUNTED_SAFE, cells, NONE, minesLeft);
    }
}
