package masume.mines.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.MinesGame;
import org.jspecify.annotations.Nullable;

/** All that a player can see at one moment: the grid, the total of mines, the open numbers and the flags. Immutable. */
public final class Position {
    public static final char COVERED = '?';
    public static final char FLAG = 'F';

    /** A cell is kept as its index in this text, so an open one is its number. */
    private static final String SYMBOLS = "012345678" + COVERED + FLAG;

    /** What else people type for those, in lower case, and what each stands for. */
    public static final String TYPED = "012345678.?#hxf▽";

    private static final String MEANT = "0123456780????FF";

    private static final byte HIDDEN = 9;
    private static final byte FLAGGED = 10;

    /** In place of the total, where a puzzle does not give it. */
    public static final int UNKNOWN_TOTAL = -1;

    private final Grid grid;
    private final int mines;
    private final byte[] cells;

    private final boolean trustsFlags;

    private Position(Grid grid, int mines, boolean trustsFlags) {
        this.trustsFlags = trustsFlags;
        this.grid = grid;
        this.mines = mines;
        cells = new byte[grid.capacity()];
        Arrays.fill(cells, HIDDEN);
    }

    /** A mine that has gone off shows no number, so it counts as covered. */
    public static Position of(MinesGame game) {
        var position = new Position(game.field().grid(), game.field().size().mines(), false);
        for (int index : position.grid.cells()) {
            Cell cell = game.cell(index);
            if (cell.open() && !cell.mine()) {
                position.cells[index] = (byte) cell.count();
            } else if (cell.mark() == Mark.FLAG) {
                position.cells[index] = FLAGGED;
            }
        }
        return position;
    }

    /** What a typed character stands for in a row: a digit, {@link #COVERED} or {@link #FLAG}. 0 if it is none of them. */
    public static char symbolFor(char typed) {
        int index = TYPED.indexOf(TextInput.fold(typed));
        return index < 0 ? 0 : MEANT.charAt(index);
    }

    /**
     * A line for each row, written as in a puzzle: a digit is open, {@code ?} covered and {@code F} flagged, and spaces are
     * ignored. Whether the numbers can be true is for an {@link Analysis} to say.
     *
     * @throws IllegalArgumentException for any other character, and for rows of different lengths
     */
    public static Position drawn(String picture, int mines) {
        List<String> rows = TextInput.lines(TextInput.trim(picture));
        int width = TextInput.withoutSpaces(rows.get(0)).length();
        for (String row : rows) {
            if (TextInput.withoutSpaces(row).length() != width) {
                throw new IllegalArgumentException("The row " + row + " does not have " + width + " cells");
            }
        }
        return posed(new Grid(width, rows.size()), TextInput.withoutSpaces(picture), mines, false);
    }

    /** The same from a symbol for each cell, row by row. A puzzle's author may give the flags as facts. */
    public static Position posed(Grid grid, String symbols, int mines, boolean trustsFlags) {
        if (symbols.isEmpty() || symbols.length() != grid.cells().length || mines < UNKNOWN_TOTAL) {
            throw new IllegalArgumentException("No position has " + mines + " mines and the cells '" + symbols + "'");
        }
        var position = new Position(grid, mines, trustsFlags);
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbolFor(symbols.charAt(i));
            if (symbol == 0) {
                throw new IllegalArgumentException(symbols.charAt(i) + " is not a digit from 0 to 8, ? or F");
            }
            position.cells[grid.cells()[i]] = (byte) SYMBOLS.indexOf(symbol);
        }
        return position;
    }

    /** What {@link #posed} reads, for a board on which these cells are open, mined and flagged. */
    public static String symbolsOf(Grid grid, IntPredicate isOpen, boolean[] mined, IntPredicate isFlagged) {
        var symbols = new StringBuilder();
        for (int cell : grid.cells()) {
            symbols.append(
                    isOpen.test(cell)
                            ? (char) ('0' + grid.countAround(cell, mined))
                            : isFlagged.test(cell) ? FLAG : COVERED);
        }
        return symbols.toString();
    }

    public Grid grid() {
        return grid;
    }

    /** The total, flagged or not. */
    public int mines() {
        return mines;
    }

    public boolean isOpen(int cell) {
        return cells[cell] < HIDDEN;
    }

    public boolean isFlagged(int cell) {
        return cells[cell] == FLAGGED;
    }

    /** A player's flag is only an opinion, and never is. */
    public boolean isGivenMine(int cell) {
        return trustsFlags && isFlagged(cell);
    }

    /** The cell must be open. */
    public int number(int cell) {
        return cells[cell];
    }

    /** What {@link #drawn} reads. */
    public String picture() {
        var picture = new StringBuilder();
        for (int cell : grid.cells()) {
            picture.append(SYMBOLS.charAt(cells[cell])).append(grid.x(cell) == grid.width() - 1 ? "\n" : "");
        }
        return picture.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && mines == position.mines
                && trustsFlags == position.trustsFlags
                && grid.width() == position.grid.width()
                && Arrays.equals(cells, position.cells);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(cells) + mines;
    }

    @Override
    public String toString() {
        return picture() + "mines: " + mines;
    }
}
