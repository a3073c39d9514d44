package masume.mines.presenter.learn;

import java.util.function.UnaryOperator;
import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Position;
import masume.page.Environment;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.time.Slices;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** Draws on a puzzle's text, and says after each change whether it is possible and what its answers are. */
public final class PuzzleEditor {
    private final LearnView view;
    private final Slices slices;
    private final Editor editor;

    /** Null while the text cannot be read. */
    private @Nullable Puzzle puzzle;

    PuzzleEditor(Environment page, LearnView view, Slices slices) {
        this.view = view;
        this.slices = slices;
        editor = new Editor(
                page,
                view.editor(),
                "puzzle",
                "text",
                StockWork.draft(Examples.STOCK, view.editor()::inWords),
                this::read);
    }

    public Editor text() {
        return editor;
    }

    private void read(String text) {
        slices.cancel();
        puzzle = null;
        view.table().clearHighlights();
        Puzzle read = PuzzleText.read(text);
        puzzle = read;
        PuzzlePage.present(read, view);
        var judge = new Judge(read);
        editor.report(Message.of("mines.thinking"), Editor.Standing.DOUBTFUL);
        slices.run(judge, () -> {
            try {
                judge.check();
                report(judge);
            } catch (Refusal cause) {
                editor.report(Message.why(cause), Editor.Standing.BROKEN);
            }
        });
    }

    private void report(Judge judge) {
        for (int cell : judge.position().grid().cells()) {
            if (judge.isAnswer(cell)) {
                double chance = judge.chance(cell);
                view.table()
                        .highlight(cell, chance == 0 ? Highlight.SAFE : chance == 1 ? Highlight.MINE : Highlight.GUESS);
            }
        }
        int answers = judge.answers();
        boolean needless = judge.puzzle().ask() == Ask.GUESS && !judge.needsGuess();
        Message status = Message.of(
                answers == 0 ? "learn.status.none" : needless ? "learn.status.no-guess" : "learn.status.good", answers);
        editor.report(
                judge.doubtsFlags()
                        ? Message.of("site.two-sentences", Message.of("learn.status.flags"), status)
                        : status,
                answers == 0 || needless || judge.doubtsFlags() ? Editor.Standing.DOUBTFUL : Editor.Standing.GOOD);
    }

    /** A click draws with the brush, and covers a cell that has that already. A flag gesture does the same with a flag. */
    void on(Gesture gesture, int cell) {
        char brush = gesture == Gesture.FLAG ? Position.FLAG : view.brush();
        change(before -> {
            Grid grid = before.grid();
            return before.with(
                    grid.x(cell),
                    grid.y(cell),
                    before.symbol(grid.x(cell), grid.y(cell)) == brush ? Position.COVERED : brush);
        });
    }

    /** Tells whether the key stands for something in a row. */
    public boolean type(int cell, char key) {
        char symbol = Puzzle.symbolFor(key);
        if (symbol != 0) {
            change(before -> before.with(before.grid().x(cell), before.grid().y(cell), symbol));
        }
        return symbol != 0;
    }

    public void grow(int columns, int rows) {
        change(before -> before.grown(columns, rows));
    }

    public void askFor(Ask ask) {
        change(before -> before.asking(ask));
    }

    /** A text that cannot be read would be lost, so that must be mended first. */
    private void change(UnaryOperator<Puzzle> change) {
        if (puzzle != null) {
            editor.change(PuzzleText.write(change.apply(puzzle)), false);
        } else {
            editor.confirmUsable();
        }
    }
}
