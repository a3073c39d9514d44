package masume.blocks.review;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Piece;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.reach.Placement;
import masume.blocks.solver.Solver;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** Makes a drill of a move, with the real queue and a goal that the better placement serves. */
public final class MoveDrill implements Work {
    private final Drill plain;
    private final List<Piece> first;
    private final @Nullable Solver solver;
    private final Drill aimed;

    public MoveDrill(PlayedMove move, @Nullable CostlyMove costly) {
        Placement better = costly == null ? null : costly.better();
        boolean isAboutKeys = costly != null && costly.drawback().kind() == Drawback.Kind.KEYS;
        first = better == null ? List.of() : List.of(better.place());
        plain = new Drill("", better == null ? Aim.NONE : Aim.Kind.SHAPE.usual(), move.start(), List.of())
                .solvedBy(first);
        Aim aim = isAboutKeys ? plain.aim() : aimFor(move, better);
        // With more pieces, four singles would do for a quad.
        Drill dealt = aim.kind() == Aim.Kind.LINES
                ? plain.dealing(move.start().queue().subList(0, 2), move.start().held())
                : plain;
        aimed = dealt.aimingAt(aim);
        Attempt begun = Attempt.ofSolution(aimed);
        solver = begun.turn() == first.size() && begun.outcome() == Attempt.Outcome.OPEN
                ? Solver.withoutHalfTurns(aimed, begun.game(), Solver.HASTY)
                : null;
    }

    private static Aim aimFor(PlayedMove move, @Nullable Placement better) {
        Outcome outcome = better == null ? null : move.outcomeOf(better);
        if (outcome != null && outcome.isSpin()) {
            return List.of(Aim.Kind.TSS, Aim.Kind.TSD, Aim.Kind.TST)
                    .get(outcome.rows() - 1)
                    .usual();
        }
        return outcome != null && outcome.rows() == 4 ? Aim.Kind.LINES.usual() : Aim.Kind.CLEAN.usual();
    }

    @Override
    public boolean step() {
        return solver != null && solver.step();
    }

    /** Where that goal cannot be shown to work, it is to place the one piece as the review would. */
    public Drill drill() {
        var pieces = new ArrayList<>(first);
        pieces.addAll(solver == null ? List.of() : solver.solution());
        Drill solved = aimed.solvedBy(pieces);
        return Attempt.ofSolution(solved).outcome() == Attempt.Outcome.SOLVED ? solved : plain;
    }
}
