package masume.blocks.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.Umpire;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;
import masume.core.Stages;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * Solves a drill from a moment between two placements, with hold, tucks and spins. It keeps to a solution that is known where that
 * still works, and does without half turns where it can, since a touch screen has no key for them.
 */
public final class Solver implements Work {
    /** Some seconds in a browser. */
    public static final int THOROUGH = 100_000;

    /** For one of many candidates, of which another will do. */
    public static final int HASTY = 5000;

    /** A higher cavity has so many tilings that cannot be played that placements are the quicker way. */
    private static final int MOST_TILED_ROWS = 5;

    /** With so many to spare, a shape could be built after clearing some of it. */
    private static final int PIECES_FOR_TWO_LINES = 5;

    public enum Verdict {
        SOLVED,
        IMPOSSIBLE,
        /** The steps have run out, and there may or may not be a solution. */
        GIVEN_UP
    }

    private final Stages stages = new Stages();
    private final DrillPosition position;
    private final Umpire umpire;
    private final int mostSteps;
    private int steps;
    private @Nullable List<Piece> solution;

    private Solver(Drill drill, Game game, int mostSteps) {
        position = DrillPosition.of(game);
        umpire = new Umpire(drill);
        this.mostSteps = mostSteps;
    }

    /** By all the moves of the game. The known placements are tried first, in any order. */
    public static Solver of(Drill drill, Game game, List<Piece> known) {
        var solver = new Solver(drill, game, THOROUGH);
        solver.tryOrElse(solver.among(known), () -> solver.run(solver.searches(true), solver::avoidHalfTurns));
        return solver;
    }

    /** For a try that is to be dealt, which everyone must be able to play. So "impossible" means without a half turn. */
    public static Solver withoutHalfTurns(Drill drill, Game game, int mostSteps) {
        var solver = new Solver(drill, game, mostSteps);
        solver.tryOrElse(solver.among(drill.solution()), () -> solver.tryOrElse(solver.searches(false), () -> {}));
        return solver;
    }

    private void avoidHalfTurns(@Nullable List<Piece> found) {
        solution = found;
        if (found != null) {
            tryOrElse(among(found), () -> tryOrElse(searches(false), () -> {}));
        }
    }

    private void tryOrElse(List<SolutionSearch> searches, Runnable otherwise) {
        run(searches, found -> {
            if (found == null) {
                otherwise.run();
            } else {
                solution = found;
            }
        });
    }

    /** One after another, until one has found something. */
    private void run(List<SolutionSearch> searches, Consumer<@Nullable List<Piece>> done) {
        if (searches.isEmpty()) {
            done.accept(null);
            return;
        }
        SolutionSearch first = searches.get(0);
        stages.next(first, () -> {
            if (first.found() == null) {
                run(searches.subList(1, searches.size()), done);
            } else {
                done.accept(first.found());
            }
        });
    }

    private List<SolutionSearch> among(List<Piece> known) {
        return List.of(new PlacementSearch(position, umpire, new Reach(false, false), place -> {
            boolean isKnown = false;
            for (Piece piece : known) {
                isKnown |= piece.fillsSameCellsAs(place);
            }
            return isKnown;
        }));
    }

    /** Together they miss nothing. A low perfect clear or shape is found far sooner by its tilings. */
    private List<SolutionSearch> searches(boolean halfTurns) {
        var reach = new Reach(false, halfTurns);
        List<Shape> dealt = DrillPosition.dealt(position.held(), position.queue());
        List<Cavity> cavities = cavities(dealt.size());
        var searches = new ArrayList<SolutionSearch>();
        boolean complete = !cavities.isEmpty();
        for (Cavity cavity : cavities) {
            boolean tiles = !cavity.isTooLarge()
                    && cavity.height() <= MOST_TILED_ROWS
                    && cavity.pieces() > 0
                    && cavity.emptyCells() % 4 == 0;
            if (tiles && cavity.pieces() <= dealt.size()) {
                searches.add(new CavitySearch(cavity, dealt, reach));
            }
            complete &= tiles && (umpire.shapes().isEmpty() || cavity.pieces() + PIECES_FOR_TWO_LINES > dealt.size());
        }
        if (!complete) {
            searches.add(new PlacementSearch(position, umpire, reach, place -> true));
        }
        return searches;
    }

    private List<Cavity> cavities(int pieces) {
        Stack stack = position.stack();
        // Above an empty row, cells can be cleared without filling a cavity.
        if (umpire.aim().kind() == Aim.Kind.PC && !stack.floats()) {
            return Cavity.clearsOver(stack, Field.VISIBLE_ROWS, pieces);
        }
        var cavities = new ArrayList<Cavity>();
        for (Stack shape : umpire.shapes()) {
            if (umpire.shapeOnlyGrows() && stack.isWithin(shape)) {
                cavities.add(new Cavity(stack, shape));
            }
        }
        return cavities;
    }

    @Override
    public boolean step() {
        return stages.step() && ++steps < mostSteps;
    }

    @Override
    public int percent() {
        return 100 * steps / mostSteps;
    }

    /** Once the work is done. */
    public Verdict verdict() {
        return solution != null
                ? Verdict.SOLVED
                : steps < mostSteps && !position.goesOn() ? Verdict.IMPOSSIBLE : Verdict.GIVEN_UP;
    }

    /** From the position on. Empty unless it is solved. */
    public List<Piece> solution() {
        return solution == null ? List.of() : solution;
    }
}
