package masume.mines.files;

import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.Size;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;

/** A position in a link of JSMinesweeper, as what follows {@code ?analysis=}. */
final class AnalysisLink {
    private static final String PROGRAM = "JSMinesweeper";
    private static final String DIGITS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int HEAD = 8;

    /** For each digit, the cell whose runs it counts: a number, a known mine, covered, a flag, or a flag too many. */
    private static final String CELLS = "0000000000111111122222333334444555666" + "78MMMM??????????FFFFFFFFO";

    private AnalysisLink() {}

    static Puzzle read(String code) {
        if (code.length() <= HEAD || code.contains("-") || code.contains("_") || code.contains(".")) {
            throw new Refusal("mines.bad.analysis-link");
        }
        Grid grid = BoardFiles.gridOf(number(code, 0, 2), number(code, 2, 4));
        String cells = cellsOf(code, grid);
        var symbols = new StringBuilder();
        for (int i = 0; i < cells.length(); i++) {
            char c = cells.charAt(i);
            int count = c - '0' + minesAround(cells, grid, grid.cells()[i]);
            if (c <= '8' && count > 8) {
                throw new Refusal("mines.bad.analysis-link");
            }
            symbols.append(c <= '8' ? (char) ('0' + count) : c == 'F' || c == 'O' ? Position.FLAG : Position.COVERED);
        }
        var size = new Size(grid.width(), grid.height(), number(code, 4, HEAD));
        return new Puzzle("", Ask.SAFE, size.mines(), grid.width(), symbols.toString());
    }

    private static int number(String code, int from, int to) {
        int number = 0;
        for (int i = from; i < to; i++) {
            number = number * DIGITS.length() + DIGITS.indexOf(code.charAt(i));
        }
        return number;
    }

    /** A run's length is written in the digits of its cell. A cell that has only one digit repeats it. */
    private static String cellsOf(String code, Grid grid) {
        var cells = new StringBuilder();
        int length = 0;
        for (int at = HEAD; at < code.length() && cells.length() + length <= grid.cells().length; at++) {
            int digit = DIGITS.indexOf(code.charAt(at));
            char cell = CELLS.charAt(digit);
            int base = CELLS.lastIndexOf(cell) - CELLS.indexOf(cell) + 1;
            length = base == 1 ? length + 1 : length * base + digit - CELLS.indexOf(cell);
            if (at + 1 == code.length() || CELLS.charAt(DIGITS.indexOf(code.charAt(at + 1))) != cell) {
                cells.append(("" + cell).repeat(length));
                length = 0;
            }
        }
        if (cells.length() != grid.cells().length || length > 0) {
            throw new Refusal("mines.bad.position-size", PROGRAM, grid.width(), grid.height());
        }
        return cells.toString();
    }

    /** A number is stored less these. */
    private static int minesAround(String cells, Grid grid, int cell) {
        int mines = 0;
        for (int offset : grid.around()) {
            int other = cell + offset;
            char c = grid.contains(other) ? cells.charAt(grid.y(other) * grid.width() + grid.x(other)) : '?';
            mines += c == 'F' || c == 'M' ? 1 : 0;
        }
        return mines;
    }
}
