package masume.mines.presenter.learn;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.presenter.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;
import masume.page.Message;
import org.jspecify.annotations.Nullable;

/** A puzzle on the table, with whatever has been laid over it since. */
final class PuzzleFace implements CellSource {

    static final Cell EXPLODED = new Cell(true, true, 0, true, Mark.NONE);
    private static final Cell COVERED = new Cell(false, false, 0, false, Mark.NONE);

    private final Puzzle puzzle;
    private final Grid grid;
    private final @Nullable Cell[] laidOver;

    PuzzleFace(Puzzle puzzle) {
        this.puzzle = puzzle;
        grid = puzzle.grid();
        laidOver = new Cell[grid.capacity()];
    }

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

    void showOn(TableView table) {
        table.show(this);
        table.clearHighlights();
        table.clearOdds();
    }

    void layOver(int cell, Cell look) {
        laidOver[cell] = look;
    }

    @Override
    public Cell cell(int cell) {
        Cell look = laidOver[cell];
        char symbol = puzzle.symbol(grid.x(cell), grid.y(cell));
        if (look != null) {
            return look;
        }
        return symbol == Puzzle.COVERED
                ? COVERED
                : symbol == Puzzle.FLAG ? Cell.FLAGGED : new Cell(true, true, symbol - '0', false, Mark.NONE);
    }
}
