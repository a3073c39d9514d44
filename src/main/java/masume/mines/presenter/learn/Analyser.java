package masume.mines.presenter.learn;

import java.util.List;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Reason;
import masume.page.message.Message;
import masume.page.time.Slices;

/** Shows all that follows from a position: what is certain, the odds of the rest, and on a click the reason. */
final class Analyser {
    private final LearnView view;
    private final TableView table;
    private final Slices slices;
    private final Judge judge;

    /** Without the total, layouts with more mines and with fewer cannot be weighed against each other. */
    private final boolean hasOdds;

    /** The judge is one of {@link #judgeOf}, and is done. */
    Analyser(LearnView view, Slices slices, Judge judge) {
        this.view = view;
        this.slices = slices;
        this.judge = judge;
        table = view.table();
        hasOdds = judge.puzzle().mines() != Position.UNKNOWN_TOTAL;
        PuzzlePage.present(judge.puzzle(), view);
        view.showHeading(judge.position().grid(), Message.of("learn.analysis"));
        view.showScreen(LearnView.Screen.ANALYSIS);
        showAll();
    }

    static Judge judgeOf(Puzzle puzzle) {
        return new Judge(puzzle.asking(puzzle.mines() == Position.UNKNOWN_TOTAL ? Ask.ALL : Ask.GUESS));
    }

    private void showAll() {
        int safe = 0;
        int mines = 0;
        showOdds();
        for (int cell : judge.position().grid().cells()) {
            double chance = judge.isInQuestion(cell) ? judge.chance(cell) : -1;
            if (chance == 0 || chance == 1) {
                table.highlight(cell, chance == 0 ? Highlight.SAFE : Highlight.MINE);
                safe += chance == 0 ? 1 : 0;
                mines += chance == 1 ? 1 : 0;
            }
        }
        Message finding = Message.of(safe + mines == 0 ? "learn.analysis.none" : "learn.analysis.certain", safe, mines);
        if (judge.needsGuess()) {
            Marks.show(judge.bestGuess(), table);
            finding = HintWording.of(judge.bestGuess());
        }
        view.showVerdict(
                null,
                hasOdds ? finding : Message.of("site.two-sentences", finding, Message.of("learn.analysis.no-total")));
        showFacts();
    }

    private void showFacts() {
        List<Message> facts = PuzzlePage.factsOf(judge.puzzle());
        if (judge.puzzle().flags() > 0) {
            facts.add(Message.of(judge.doubtsFlags() ? "learn.status.flags" : "learn.analysis.flags"));
        }
        view.showFacts(facts);
    }

    private void showOdds() {
        new PuzzleFace(judge.puzzle()).showOn(table);
        if (hasOdds) {
            PuzzlePage.showOdds(judge, table);
        }
    }

    /** A click on an open cell goes back to the whole picture. */
    void explain(int cell) {
        slices.cancel();
        double chance = judge.chance(cell);
        if (!judge.isInQuestion(cell)) {
            showAll();
        } else if (chance > 0 && chance < 1) {
            showOdds();
            table.highlight(cell, Highlight.PLAYED);
            view.showVerdict(
                    null, Message.of(hasOdds ? "learn.analysis.chance" : "learn.analysis.open", Marks.percent(chance)));
        } else {
            var reason = new Reason(judge.position(), cell, chance == 1);
            slices.run(reason, () -> {
                new PuzzleFace(judge.puzzle()).showOn(table);
                Marks.show(reason.hint(), table);
                view.showVerdict(null, HintWording.of(reason.hint()));
                view.offerLesson(reason.idea());
            });
        }
    }
}
