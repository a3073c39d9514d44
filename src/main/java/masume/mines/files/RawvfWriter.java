package masume.mines.files;

import static java.util.Objects.requireNonNull;

import masume.core.Figures;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Size;
import masume.mines.State;

/** Writes a game as RAWVF. Ours keep no path of the mouse, so each click is made in the middle of its cell. */
public final class RawvfWriter {
    private static final int CELL_SIZE = 16;

    private RawvfWriter() {}

    /** The game must have begun. */
    public static String write(MinesGame game) {
        Layout layout = requireNonNull(game.field().layout());
        Grid grid = layout.grid();
        var text = new StringBuilder("RawVF_Version: Rev5\nProgram: Masume\nLevel: " + levelOf(layout.size()));
        text.append("\nWidth: " + grid.width() + "\nHeight: " + grid.height() + "\nMines: "
                + layout.size().mines());
        text.append("\nMarks: off\nBoard:\n" + BoardWriter.toText(layout).replace('.', '0') + "Events:\n");
        boolean questionMarks = false;
        for (int i = 0; i < game.clicks(); i++) {
            Move move = game.move(i);
            if (move.kind().isMark() && questionMarks != (move.kind() == Move.Kind.FLAG_OR_QUESTION)) {
                questionMarks = !questionMarks;
                addEvents(text, "mt", move, grid);
            }
            addEvents(
                    text,
                    move.kind().isMark() ? "rc rr" : move.kind() == Move.Kind.OPEN ? "lc lr" : "lc rc lr rr",
                    move,
                    grid);
        }
        String end = game.state() == State.WIN ? " won\n" : game.state() == State.LOSE ? " boom\n" : " nonstandard\n";
        return text.append(Figures.decimal(game.millis(), 3)).append(end).toString();
    }

    /** Elsewhere, Beginner is 8×8. */
    private static String levelOf(Size size) {
        return switch (size.name()) {
            case "8x8-10" -> "Beginner";
            case "16x16-40" -> "Intermediate";
            case "30x16-99" -> "Expert";
            default -> "Custom";
        };
    }

    private static void addEvents(StringBuilder text, String actions, Move move, Grid grid) {
        int x = grid.x(move.cell());
        int y = grid.y(move.cell());
        for (String action : TextInput.words(actions)) {
            text.append(Figures.decimal(move.millis(), 3) + " " + action + " " + (x + 1) + " " + (y + 1));
            text.append(" (" + (x * CELL_SIZE + CELL_SIZE / 2) + " " + (y * CELL_SIZE + CELL_SIZE / 2) + ")\n");
        }
    }
}
