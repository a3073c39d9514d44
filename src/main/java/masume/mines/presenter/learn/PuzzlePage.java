package masume.mines.presenter.learn;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;
import masume.page.message.Message;

/** What the quiz, the analyser and the editor all show of a puzzle. */
final class PuzzlePage {
    private PuzzlePage() {}

    /** Puts a puzzle on the page, with nothing marked. */
    static void present(Puzzle puzzle, LearnView view) {
        view.showAsk(puzzle.ask());
        view.showHeading(
                puzzle.grid(),
                puzzle.question().isEmpty()
                        ? Message.of("learn.question." + TextInput.keyword(puzzle.ask()))
                        : Message.of("site.as-typed", puzzle.question()));
        view.showFacts(factsOf(puzzle));
        view.showVerdict(null, null);
        view.table().reset(puzzle.grid());
        new PuzzleFace(puzzle).showOn(view.table());
    }

    static List<Message> factsOf(Puzzle puzzle) {
        var facts = new ArrayList<Message>();
        // An author's words need not say what is asked.
        if (!puzzle.question().isEmpty() && puzzle.ask() != Ask.ALL) {
            facts.add(Message.of("learn.task." + TextInput.keyword(puzzle.ask())));
        }
        if (puzzle.mines() != Position.UNKNOWN_TOTAL) {
            facts.add(Message.of("learn.total", puzzle.mines()));
            int unflagged = puzzle.mines() - puzzle.flags();
            if (unflagged >= 0 && unflagged < puzzle.mines()) {
                facts.add(Message.of("learn.unflagged", unflagged));
            }
        }
        return facts;
    }

    static void showOdds(Judge judge, TableView table) {
        for (int cell : judge.position().grid().cells()) {
            if (judge.isInQuestion(cell)) {
                table.showOdds(cell, Marks.percent(judge.chance(cell)));
            }
        }
    }
}
