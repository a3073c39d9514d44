package masume.mines.puzzle;

import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Size;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;

/**
 * A position and what is asked of it. It need not be possible.
 *
 * @param question the author's words, or empty
 * @param mines the total, flagged or not, or {@link Position#UNKNOWN_TOTAL}
 * @param symbols row by row: a digit, {@link Position#COVERED}, {@link Position#FLAG}, or one of the author's marks
 */
public record Puzzle(String question, Ask ask, int mines, int width, String symbols) {

    /** A mine that is shown. It is a fact, as a flag is. */
    public static final char MINE = '*';

    /** A covered cell that the author calls safe. The judge does not rely on that. */
    public static final char SAFE = 'o';

    /** Covered cells, named so that words can refer to them. */
    public static final String LETTERS = "ABCDE";

    /** Spaces help the eye on a small board, and would double the link of a large one. */
    private static final int WIDEST_SPACED = 16;

    /** What a lesson asks of an {@link Exercise}. */
    public static Puzzle of(Position position, Idea idea) {
        Ask ask = idea == Idea.GUESS ? Ask.GUESS : idea.isRow() ? Ask.ALL : idea.findsMine() ? Ask.MINE : Ask.SAFE;
        return of(position, ask);
    }

    public static Puzzle of(Position position, Ask ask) {
        String symbols = position.picture().replace("\n", "");
        return new Puzzle("", ask, position.mines(), position.grid().width(), symbols);
    }

    /** A game as it looks, with the mines that its end has shown. */
    public static Puzzle showing(MinesGame game) {
        Grid grid = game.field().grid();
        var symbols = new StringBuilder();
        for (int index : grid.cells()) {
            Cell cell = game.cell(index);
            boolean flagged = cell.mark() == Mark.FLAG;
            symbols.append(
                    flagged
                            ? Position.FLAG
                            : cell.mine() ? MINE : cell.open() ? (char) ('0' + cell.count()) : Position.COVERED);
        }
        return new Puzzle("", Ask.SAFE, Position.UNKNOWN_TOTAL, grid.width(), symbols.toString());
    }

    public int height() {
        return symbols.length() / width;
    }

    /** What a typed character stands for in a row, or 0. */
    public static char symbolFor(char typed) {
        int mark = TextInput.fold(LETTERS + MINE + SAFE).indexOf(TextInput.fold(typed));
        return mark < 0 ? Position.symbolFor(typed) : (LETTERS + MINE + SAFE).charAt(mark);
    }

    /** With the mines that are shown. */
    public int flags() {
        return symbols.length() - withoutMarks().replace("" + Position.FLAG, "").length();
    }

    /** The symbols as a player would see them. */
    String withoutMarks() {
        String plain = symbols.replace(MINE, Position.FLAG).replace(SAFE, Position.COVERED);
        for (int i = 0; i < LETTERS.length(); i++) {
            plain = plain.replace(LETTERS.charAt(i), Position.COVERED);
        }
        return plain;
    }

    public Grid grid() {
        return new Grid(width, height());
    }

    public char symbol(int x, int y) {
        return symbols.charAt(y * width + x);
    }

    /** The lines above its rows, each with its end. */
    public String settings() {
        return (ask == Ask.SAFE ? "" : "ask: " + TextInput.keyword(ask) + "\n")
                + (mines == Position.UNKNOWN_TOTAL ? "" : "mines: " + mines + "\n");
    }

    /** As text, without the question. */
    public String lines() {
        var text = new StringBuilder(settings());
        String between = width > WIDEST_SPACED ? "" : " ";
        for (int i = 0; i < symbols.length(); i++) {
            text.append(i == 0 ? "" : i % width == 0 ? "\n" : between);
            text.append(symbols.charAt(i));
        }
        return text.toString();
    }

    Position position(boolean trustsFlags) {
        return Position.posed(grid(), withoutMarks(), mines, trustsFlags);
    }

    public Puzzle asking(Ask other) {
        return new Puzzle(question, other, mines, width, symbols);
    }

    public Puzzle with(int x, int y, char symbol) {
        int at = y * width + x;
        return new Puzzle(question, ask, mines, width, symbols.substring(0, at) + symbol + symbols.substring(at + 1));
    }

    /** With so many more columns on the right and rows below, or fewer, as far as a board may have them. */
    public Puzzle grown(int columns, int rows) {
        int across = Math.max(1, Math.min(Size.LONGEST_SIDE, width + columns));
        int down = Math.max(1, Math.min(Size.LONGEST_SIDE, height() + rows));
        var grown = new StringBuilder();
        for (int i = 0; i < across * down; i++) {
            grown.append(
                    i % across < width && i / across < height() ? symbol(i % across, i / across) : Position.COVERED);
        }
        return new Puzzle(question, ask, mines, across, grown.toString());
    }
}
