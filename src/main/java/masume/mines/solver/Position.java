package masume.mines.solver;

import java.util.Arrays;
import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.Size;
import org.jspecify.annotations.Nullable;

/** All that a player can see at one moment: the grid, the total of mines, the open numbers and the flags. Immutable. */
public final class Position {
    /** A cell is kept as its index in this text, so an open one is its number. */
    private static final String SYMBOLS = "012345678#F";

    private static final byte COVERED = 9;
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
        Arrays.fill(cells, COVERED);
    }

    /** A mine that has gone off shows no number, so it counts as covered. */
    public static Position of(Game game) {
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

    /**
     * A line for each row, in which a digit is open, {@code #} covered and {@code F} flagged. Anything else, ragged
     * rows and a {@link Size} out of range are refused. Whether the numbers can be true is for an {@link Analysis} to
     * say.
     */
    public static Position drawn(String picture, int mines) {
        List<String> rows = TextInput.lines(TextInput.trim(picture));
        int width = TextInput.trim(rows.get(0)).length();
        var position = new Position(new Size(width, rows.size(), mines).grid(), mines, false);
        for (int y = 0; y < rows.size(); y++) {
            String row = TextInput.trim(rows.get(y));
            if (row.length() != width) {
                throw new Refusal("mines.bad.ragged", y + 1, row.length(), width);
            }
            for (int x = 0; x < width; x++) {
                int symbol = SYMBOLS.indexOf(row.charAt(x));
                Refusal.checkIntact(symbol >= 0);
                position.cells[position.grid.cell(x, y)] = (byte) symbol;
            }
        }
        return position;
    }

    /** A puzzle's position, from the symbols of {@link #drawn} without line ends. Its author's flags may be given as facts. */
    public static Position posed(Grid grid, String symbols, int mines, boolean trustsFlags) {
        var position = new Position(grid, mines, trustsFlags);
        for (int i = 0; i < symbols.length(); i++) {
            position.cells[grid.cells()[i]] = (byte) SYMBOLS.indexOf(symbols.charAt(i));
        }
        return position;
    }

    public Grid grid() {
        return grid;
    }

    /** The total, flagged or not. */
    public int mines() {
        return mines;
    }

    public boolean isOpen(int cell) {
        return cells[cell] < COVERED;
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
