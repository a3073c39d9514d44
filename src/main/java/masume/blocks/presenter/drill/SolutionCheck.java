package masume.blocks.presenter.drill;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.solver.QueueDealer;
import masume.blocks.solver.Solver;
import masume.core.TextInput;
import masume.core.Work;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.editor.Editor;
import masume.page.message.Message;

/** Says in the editor whether a drill can be solved. Where the author's solution does not do, it looks for one. */
final class SolutionCheck {
    private final Editor editor;
    private final DrillView view;
    private final LongWork work;
    private List<Piece> found = List.of();

    SolutionCheck(Environment page, Editor editor, DrillView view) {
        this.editor = editor;
        this.view = view;
        work = new LongWork(page);
    }

    List<Piece> found() {
        return found;
    }

    void cancel() {
        work.cancel();
        offer(List.of());
    }

    private void offer(List<Piece> solution) {
        found = solution;
        view.offer(DrillView.Button.KEEP_FOUND, !solution.isEmpty());
    }

    void check(Drill drill) {
        Attempt shown = Attempt.ofSolution(drill);
        boolean holds = shown.outcome() == Attempt.Outcome.SOLVED;
        Game start = shown.openGameAt(0);
        if (drill.aim().kind() == Aim.Kind.NONE) {
            editor.report(Message.of("drill.status.free"), Editor.Standing.GOOD);
        } else if (!drill.hasGoal()) {
            editor.report(Message.of("drill.status.unsolved"), Editor.Standing.DOUBTFUL);
        } else if (start == null) {
            conclude(drill, Solver.Verdict.IMPOSSIBLE, List.of());
        } else if (drill.terms().queues() != null) {
            checkQueues(drill, holds);
        } else if (holds) {
            editor.report(Message.of("drill.status.good", shown.turn()), Editor.Standing.GOOD);
        } else {
            Solver solver = Solver.of(drill, start, drill.solution());
            search(solver, () -> conclude(drill, solver.verdict(), solver.solution()));
        }
    }

    private void checkQueues(Drill drill, boolean holds) {
        var dealer = new QueueDealer(drill.unmirrored(), 0);
        search(dealer, () -> {
            if (dealer.verdict() == Solver.Verdict.SOLVED) {
                String example = DrillWriter.letters(dealer.dealt().start().queue());
                editor.report(Message.of("drill.status.queues", drill.queues().count(), example), Editor.Standing.GOOD);
                offer(holds ? List.of() : dealer.dealt().solution());
            } else {
                editor.report(
                        Message.of("drill.deal." + TextInput.keyword(dealer.verdict())), Editor.Standing.DOUBTFUL);
            }
        });
    }

    /** What it says meanwhile stays true if the author stops the search. */
    private void search(Work search, Runnable done) {
        editor.report(Message.of("drill.status.open"), Editor.Standing.DOUBTFUL);
        work.run(Message.of("drill.solving"), Message.of("drill.status.given-up"), search, done);
    }

    private void conclude(Drill drill, Solver.Verdict verdict, List<Piece> solution) {
        Message result = Message.of("drill.status." + TextInput.keyword(verdict), solution.size());
        boolean hasOwn = !drill.solution().isEmpty();
        editor.report(
                hasOwn ? Message.of("site.two-sentences", Message.of("drill.status.fails"), result) : result,
                hasOwn || solution.isEmpty() ? Editor.Standing.DOUBTFUL : Editor.Standing.GOOD);
        // Without a queue of its own, the drill would be dealt the solution's pieces from then on.
        offer(drill.start().queue().isEmpty() ? List.of() : solution);
    }
}
