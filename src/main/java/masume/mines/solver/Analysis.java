package masume.mines.solver;

import java.util.List;
import masume.core.Work;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;

/** All that follows from a position: which covered cells are certain, and the chance of a mine in the others. */
public final class Analysis implements Work {
    public enum Outcome {
        /** Every cell's chance is known. */
        SOLVED,
        /**
         * There are too many layouts to count, or even to tell that one fits. Only the simple rules have decided cells.
         */
        TOO_HARD,
        /** No layout fits the numbers and the total, so nothing is known of any cell. */
        IMPOSSIBLE
    }

    private final Knowledge knowledge;
    private final List<Clue> clues;
    private final Odds odds;

    private final boolean contradicted;

    /** The simple rules go first, as each cell that they decide makes the counting smaller. */
    public Analysis(Position position) {
        this(Knowledge.seenIn(position));
    }

    /** Goes on from what is known already, and adds to it. */
    public Analysis(Knowledge knowledge) {
        this.knowledge = knowledge;
        for (Hint hint = knowledge.next(); hint != null; hint = knowledge.next()) {
            knowledge.accept(hint);
        }
        contradicted = knowledge.isContradicted();
        clues = knowledge.clues();
        odds = new Odds(clues, knowledge.grid(), knowledge.cellsLeft(), knowledge.minesLeft());
    }

    @Override
    public boolean step() {
        return !contradicted && odds.step();
    }

    /** What the simple rules have decided. */
    public Knowledge knowledge() {
        return knowledge;
    }

    /** The numbers that the simple rules have left open. */
    public List<Clue> clues() {
        return clues;
    }

    public Odds odds() {
        return odds;
    }

    /** The work must be done. */
    public Outcome outcome() {
        if (contradicted || odds.status() == Odds.Status.IMPOSSIBLE) {
            return Outcome.IMPOSSIBLE;
        }
        return odds.status() == Odds.Status.SOLVED ? Outcome.SOLVED : Outcome.TOO_HARD;
    }

    public boolean isSafe(int cell) {
        return chance(cell) == 0;
    }

    public boolean isMine(int cell) {
        return chance(cell) == 1;
    }

    /** The cell and one beside it share a mine, and every cell that could tell them apart is a mine too. */
    public boolean isToss(int cell) {
        int stride = knowledge.grid().stride();
        for (Clue clue : clues) {
            if (clue.mines() == 1 && clue.cells().length == 2 && (clue.cells()[0] == cell || clue.cells()[1] == cell)) {
                int along = clue.cells()[1] - clue.cells()[0];
                boolean walled = along == 1 || along == stride;
                for (int wall : wallsOfPair(clue.cells()[0], along, stride + 1 - along)) {
                    walled = walled && (!knowledge.grid().contains(wall) || isMine(wall));
                }
                if (walled) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The six cells that touch one of a pair and not the other. */
    public static int[] wallsOfPair(int first, int along, int across) {
        int before = first - along;
        int after = first + 2 * along;
        return new int[] {before - across, before, before + across, after - across, after, after + across};
    }

    /** The chance of a mine, or NaN if that is not known. A number that is no cell of the board is an error. */
    public double chance(int cell) {
        knowledge.grid().checkContains(cell);
        Outcome outcome = outcome();
        if (outcome != Outcome.IMPOSSIBLE && !knowledge.isUndecided(cell)) {
            return knowledge.isMine(cell) ? 1 : 0;
        }
        return outcome == Outcome.SOLVED ? odds.chance(cell) : Double.NaN;
    }
}
