package masume.mines.solver;

import java.util.List;
import masume.core.Work;
import masume.mines.Game;

/** All that follows from a position: which covered cells are certain, and the chance of a mine in the others. */
public final class Analysis implements Work {
    final Knowledge knowledge;
    final List<Clue> clues;
    final Odds odds;

    /** The cheap rules go first, as each cell that they decide makes the counting smaller. */
    public Analysis(Game game) {
        knowledge = Knowledge.seenIn(game);
        for (Hint hint = knowledge.next(); hint != null; hint = knowledge.next()) {
            for (int cell : hint.cells()) {
                knowledge.decide(cell, hint.reason().findsMines());
            }
        }
        clues = knowledge.clues();
        odds = new Odds(clues, knowledge.grid().capacity(), knowledge.cellsLeft(), knowledge.minesLeft());
    }

    @Override
    public boolean step() {
        return odds.step();
    }

    /** False if the position was too hard to count. Then only what the simple rules decide is known. */
    public boolean isComplete() {
        return odds.status() == Odds.Status.SOLVED;
    }

    public boolean isSafe(int cell) {
        return chance(cell) == 0;
    }

    public boolean isMine(int cell) {
        return chance(cell) == 1;
    }

    /** The chance of a mine, or NaN if that is not known. */
    public double chance(int cell) {
        if (!knowledge.isUndecided(cell)) {
            return knowledge.isMine(cell) ? 1 : 0;
        }
        return isComplete() ? odds.chance(cell) : Double.NaN;
    }
}
