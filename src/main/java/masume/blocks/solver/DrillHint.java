package masume.blocks.solver;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** Finds the last turn of an attempt from which its goal can be reached, by going back from the present one. */
public final class DrillHint implements Work {
    public enum Kind {
        /** The present turn is that one. */
        OPEN,
        /** The placement after that turn has lost it. */
        LOST,
        /** It is lost, and the search was given up at that turn, so an earlier placement may be to blame. */
        LOST_BY,
        /** Not even from the start. */
        NEVER,
        GIVEN_UP
    }

    private final Drill drill;
    private final Attempt attempt;
    private final List<Piece> known;
    private final int present;
    private int turn;
    private @Nullable Solver solver;

    /** It keeps to the known placements while it can, so that one hint follows from another. */
    public DrillHint(Drill drill, Attempt attempt, List<Piece> known) {
        this.drill = drill;
        this.attempt = attempt;
        this.known = known;
        present = attempt.turn();
        turn = present + 1;
    }

    @Override
    public boolean step() {
        if (solver != null && solver.step()) {
            return true;
        }
        if ((solver != null && solver.verdict() != Solver.Verdict.IMPOSSIBLE) || --turn < 0) {
            return false;
        }
        Game game = attempt.openGameAt(turn);
        solver = game == null ? null : Solver.of(drill, game, known);
        return true;
    }

    @Override
    public int percent() {
        return solver == null ? 0 : solver.percent();
    }

    /** Once the work is done. */
    public Kind kind() {
        if (turn < 0) {
            return Kind.NEVER;
        }
        if (solution().isEmpty()) {
            return turn == present ? Kind.GIVEN_UP : Kind.LOST_BY;
        }
        return turn == present ? Kind.OPEN : Kind.LOST;
    }

    public int turn() {
        return turn;
    }

    /** From that turn on, or empty. */
    public List<Piece> solution() {
        return solver == null ? List.of() : solver.solution();
    }
}
