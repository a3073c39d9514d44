package masume.mines.solver.hint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;

/**
 * The simplest way to a safe cell near a given one. Unlike a hint, it takes for granted the mines that lie on the way,
 * since many players do not flag them. Where it took two numbers to find such a mine, that step is the one it tells.
 */
public final class WayOut implements Work {
    private record Step(Hint hint, Idea idea) {}

    private final Stages stages = new Stages();
    private final List<Step> steps = new ArrayList<>();
    private final Analysis analysis;
    private final Knowledge seen;
    private final int focus;

    /** For each mine that was found on the way, its step, counted from 1. */
    private final int[] foundIn;

    private CellList safe = CellList.EMPTY;
    private int told;

    /** The analysis must be done, and have found a covered cell safe. */
    public WayOut(Position position, Analysis analysis, int focus) {
        this.analysis = analysis;
        this.focus = focus;
        seen = Knowledge.withProvenFlags(position, analysis);
        foundIn = new int[position.grid().capacity()];
        stages.next(() -> false, this::goOn);
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    private void goOn() {
        var simplest = new SimplestStep(seen, focus);
        Hint hint = simplest.find();
        if (hint == null) {
            var proof = new Proof(seen.clues(), seen.grid(), simplest.nearestCertain(analysis));
            stages.next(proof, () -> arrive(proof.hint(false, seen.minesLeft())));
        } else if (hint.verdict() == Hint.Verdict.SAFE) {
            arrive(hint);
        } else {
            take(hint);
            for (int cell : hint.cells().array()) {
                seen.decide(cell, true);
                foundIn[cell] = steps.size();
            }
            stages.next(() -> false, this::goOn);
        }
    }

    private void take(Hint hint) {
        steps.add(new Step(hint, requireNonNull(Patterns.of(hint, seen))));
    }

    private void arrive(Hint last) {
        take(last);
        safe = last.cells();
        told = steps.size();
        for (int number : last instanceof Hint.Combined
                ? CellList.EMPTY.array()
                : last.numbers().array()) {
            for (int offset : seen.grid().around()) {
                int step = foundIn[number + offset];
                told = step > 0 && !steps.get(step - 1).idea().takesOneNumber() ? step : told;
            }
        }
    }

    /** The work must be done, as for all that follows. If this finds a mine, the safe cells follow from that. */
    public Hint hint() {
        return steps.get(told - 1).hint();
    }

    public Idea idea() {
        return steps.get(told - 1).idea();
    }

    public CellList safe() {
        return safe;
    }

    /** Whether the hint takes a mine here for granted. One that uses the count does so with all that are found. */
    public boolean leansOn(int cell) {
        boolean near = hint().numbers().isEmpty();
        for (int number : hint().numbers().array()) {
            near |= seen.grid().distance(number, cell) == 1;
        }
        return near && seen.isMine(cell) && foundIn[cell] < told;
    }
}
