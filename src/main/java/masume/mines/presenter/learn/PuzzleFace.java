package masume.mines.presenter.learn;

import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;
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
        char symbol = symbolOf(cell);
        if (look != null) {
            return look;
        }
        if (symbol >= '0' && symbol <= '8') {
            return new Cell(true, true, symbol - '0', false, Mark.NONE);
        }
        return symbol == Position.FLAG ? Cell.FLAGGED : symbol == Puzzle.MINE ? Cell.MINE : COVERED;
    }

    @Override
    public String label(int cell) {
        char symbol = symbolOf(cell);
        return symbol == Puzzle.SAFE ? "○" : Puzzle.LETTERS.indexOf(symbol) >= 0 ? "" + symbol : "";
    }

    private char symbolOf(int cell) {
        return puzzle.symbol(grid.x(cell), grid.y(cell));
    }
}
