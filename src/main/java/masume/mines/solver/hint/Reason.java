package masume.mines.solver.hint;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.odds.Clue;
import org.jspecify.annotations.Nullable;

/** Finds the simplest deduction that decides one given cell, which must be certain. */
public final class Reason implements Work {
    private final Knowledge seen;
    private final int cell;
    private final boolean mine;
    private final Proof proof;
    private final @Nullable Hint simple;

    public Reason(Position position, int cell, boolean mine) {
        this(Knowledge.seenIn(position), cell, mine);
    }

    public Reason(Knowledge seen, int cell, boolean mine) {
        this.cell = cell;
        this.mine = mine;
        this.seen = seen;
        List<Clue> clues = seen.clues();
        proof = new Proof(clues, seen.grid(), cell);
        simple = bySimpleRule(clues);
    }

    /** Only a number beside the cell can decide it, alone or with one that is at most two further off. */
    private @Nullable Hint bySimpleRule(List<Clue> clues) {
        var near = new ArrayList<Clue>();
        for (Clue clue : clues) {
            if (seen.grid().distance(clue.place(), cell) <= 3) {
                near.add(clue);
            }
        }
        Hint found = null;
        for (Clue clue : near) {
            found = first(found, seen.single(clue.place()));
        }
        found = first(found, seen.byCount());
        for (Clue one : near) {
            for (Clue other : near) {
                found = first(found, seen.compare(one.place(), other.place()));
            }
        }
        return found;
    }

    private @Nullable Hint first(@Nullable Hint found, @Nullable Hint candidate) {
        if (found != null || candidate == null) {
            return found;
        }
        for (int decided : candidate.cells().array()) {
            if (decided == cell) {
                return candidate;
            }
        }
        return null;
    }

    public int cell() {
        return cell;
    }

    /** One number, two or the count alone decide the cell, and no work is needed. */
    public boolean isSimple() {
        return simple != null;
    }

    @Override
    public boolean step() {
        return simple == null && proof.step();
    }

    /** The work must be done. */
    public @Nullable Idea idea() {
        return Patterns.of(hint(), seen);
    }

    /** The work must be done. */
    public Hint hint() {
        return simple != null ? simple : proof.hint(mine, seen.minesLeft());
    }
}
