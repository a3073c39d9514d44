package masume.mines.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.solver.Hint;
import masume.mines.solver.Hinter;
import masume.mines.solver.Idea;
import masume.mines.solver.Position;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Slices;
import masume.page.line.ScriptLine;
import org.jspecify.annotations.Nullable;

/** Finds a hint or a nudge, and shows it. Most games ask for none, so this is a script that is loaded on the first. */
public final class HintPresenter {

    private final AdviceView view;
    private final ScriptLine line;
    private final TableView table;
    private final Slices slices;

    public HintPresenter(Environment page, AdviceView view, ScriptLine line) {

        this.view = view;
        this.line = line;
        table = new RemoteTable(line);
        slices = new Slices(page.clock());
        line.on(
                HintTalk.ASK,
                fields -> find(Position.drawn(fields.text(), fields.number()), fields.number(), fields.flag()));
        line.on(HintTalk.CANCEL, fields -> slices.cancel());
    }

    private void find(Position position, int focus, boolean nudge) {
        var hinter = new Hinter(position, focus);
        slices.run(hinter, () -> {
            if (nudge) {
                showNudge(hinter.hint(), position);
            } else {
                showHint(hinter.hint(), hinter.idea(), position.grid());
            }
        });
    }

    /** It shows where to look, but not what follows. */
    private void showNudge(Hint hint, Position position) {
        var numbers = new ArrayList<Integer>(hint.numbers());
        for (int offset : hint instanceof Hint.WrongFlag ? position.grid().around() : new int[0]) {
            if (position.isOpen(hint.cells().get(0) + offset)) {
                numbers.add(hint.cells().get(0) + offset);
            }
        }
        for (int number : numbers) {
            table.highlight(number, TableView.Highlight.NUMBER);
        }
        tell(HintWording.ofNudge(hint), numbers, position.grid());
    }

    private void showHint(Hint hint, @Nullable Idea idea, Grid grid) {
        Marks.show(hint, table);
        if (hint.verdict() == Hint.Verdict.GUESS) {
            line.say(HintTalk.GUESS);
        }
        tell(HintWording.of(hint), hint.cells(), grid);
        if (idea != null) {
            view.offerLesson(HintWording.lessonOf(idea), () -> line.say(HintTalk.LESSON, TextInput.keyword(idea)));
        }
    }

    private void tell(Message words, List<Integer> cells, Grid grid) {
        view.showAdvice(words, cells.isEmpty() ? null : BoardNames.place(grid, cells.get(0)));
        // Last, because the words may take room from the board.
        if (!cells.isEmpty()) {
            table.pointAt(cells.get(0));
        }
    }
}
