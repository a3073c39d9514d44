package masume.mines.solver.hint;

import masume.core.Rng;
import masume.core.Work;
import masume.mines.solver.Analysis;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.odds.Odds;
import org.jspecify.annotations.Nullable;

/** Finds a layout that fits a position, and in which one cell is what a player has said it is not. */
public final class Counterexample implements Work {
    private final Analysis analysis;

    /** The cell must be covered, and able to be so. */
    public Counterexample(Position position, int cell, boolean mine) {
        Knowledge knowledge = Knowledge.seenIn(position);
        knowledge.decide(cell, mine);
        analysis = new Analysis(knowledge);
    }

    @Override
    public boolean step() {
        return analysis.step() && analysis.odds().status() == Odds.Status.COUNTING;
    }

    /** By cell, whether it holds a mine; or null if there were too many layouts. Ask once, when the work is done. */
    public boolean @Nullable [] mines() {
        if (analysis.odds().status() != Odds.Status.SPREADING) {
            return null;
        }
        Knowledge knowledge = analysis.knowledge();
        boolean[] mines = new boolean[knowledge.grid().capacity()];
        // The cells of a box are alike, and a fixed shuffle spreads its mines over them.
        int[] cells = knowledge.grid().cells().clone();
        new Rng(0).shuffle(cells);
        analysis.odds().pickLayout();
        for (int cell : cells) {
            mines[cell] =
                    knowledge.isUndecided(cell) ? analysis.odds().boxOf(cell).takeMine() : knowledge.isMine(cell);
        }
        return mines;
    }
}
