package masume.mines.solver.hint;

import static java.util.Objects.requireNonNull;

import masume.core.Stages;
import masume.core.Work;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.guess.Guesser;
import org.jspecify.annotations.Nullable;

/** Finds the simplest next step in a position, and among equally simple ones the nearest to a given cell. */
public final class Hinter implements Work {
    private final Stages stages = new Stages();
    private final Position position;
    private final Analysis analysis;
    private final int focus;
    private @Nullable Hint hint;
    private @Nullable Idea idea;

    public Hinter(Position position, int focus) {
        this.position = position;
        this.focus = focus;
        analysis = new Analysis(position);
        stages.next(analysis, this::choose);
    }

    public Hint hint() {
        return requireNonNull(hint);
    }

    /** Null for a hint that teaches nothing. */
    public @Nullable Idea idea() {
        return idea;
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    private void choose() {
        if (analysis.outcome() == Analysis.Outcome.IMPOSSIBLE) {
            hint = new Hint.Impossible();
            return;
        }
        Knowledge seen = Knowledge.withProvenFlags(position, analysis);
        var simplest = new SimplestStep(seen, focus);
        for (int cell : position.grid().cells()) {
            if (position.isFlagged(cell) && analysis.isSafe(cell)) {
                simplest.offer(new Hint.WrongFlag(cell));
            }
        }
        Hint simple = simplest.find();
        if (simple != null || seen.cellsLeft() == 0) {
            give(simple != null ? simple : new Hint.AllFound(CellList.EMPTY), seen);
        } else {
            chooseHardStep(seen, simplest.nearestCertain(analysis));
        }
    }

    private void chooseHardStep(Knowledge seen, int certain) {
        if (certain >= 0) {
            var proof = new Proof(seen.clues(), seen.grid(), certain);
            stages.next(proof, () -> give(proof.hint(analysis.isMine(certain), seen.minesLeft()), seen));
        } else if (analysis.outcome() == Analysis.Outcome.SOLVED) {
            var guesser = new Guesser(analysis);
            stages.next(guesser, () -> give(guesser.hint(), seen));
        } else {
            hint = new Hint.TooHard();
        }
    }

    private void give(Hint found, Knowledge seen) {
        hint = found;
        idea = Patterns.of(found, seen);
    }
}
