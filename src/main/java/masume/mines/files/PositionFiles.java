package masume.mines.files;

import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Size;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Position;
import org.jspecify.annotations.Nullable;

/** Half-played positions: JSMinesweeper's, Metasweeper's, and those that are written like a puzzle. */
final class PositionFiles {
    /** The largest board in emoji, with its mines, is shorter. A longer text is left to the reader of grids. */
    private static final int MOST_CHARACTERS = 64_000;

    /** Metasweeper's cells, each followed by ours. What only the end of a game shows counts as covered. */
    private static final List<String> METASWEEPER =
            TextInput.split("u ? ⬜ ? ❓ ? x ? 💥 ? @ ? 💣 ? # ? ❌ ? 🚩 f \ufe0f  \u20e3 ", ' ');

    private PositionFiles() {}

    /** Null if the text is none of these. A file that tells every mine and shows no number is a board. */
    static @Nullable Imported read(String text) {
        if (text.length() > MOST_CHARACTERS) {
            return null;
        }
        String folded = TextInput.keyword(text);
        if (folded.contains("[view]") || folded.contains("[real]")) {
            return readMetasweeper(SourceLine.of(folded, MOST_CHARACTERS));
        }
        List<String> lines =
                TextInput.lines(TextInput.trim(folded.replace("`", "").replace('×', 'x')));
        List<String> figures = TextInput.split(TextInput.withoutSpaces(lines.get(0)), 'x');
        if (figures.size() == 3 && areNumbers(figures) && !folded.contains("*")) {
            var size = new Size(
                    TextInput.integer(figures.get(0)),
                    TextInput.integer(figures.get(1)),
                    TextInput.integer(figures.get(2)));
            // There, a question mark is a mine that the solver has found.
            return checked(
                    "JSMinesweeper",
                    size,
                    String.join("\n", lines).substring(lines.get(0).length()).replace('?', 'f'));
        }
        return isPuzzle(lines) ? position(PuzzleText.read(text)) : null;
    }

    private static boolean areNumbers(List<String> figures) {
        for (String figure : figures) {
            if (TextInput.integer(figure) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Most of its lines are rows of a puzzle, and some cell in those is not open. */
    private static boolean isPuzzle(List<String> lines) {
        int balance = 0;
        boolean covered = false;
        for (String line : lines) {
            String row = TextInput.withoutSpaces(line);
            boolean isRow = true;
            boolean hasCover = false;
            for (int i = 0; i < row.length() && isRow; i++) {
                char symbol = Position.symbolFor(row.charAt(i));
                isRow = symbol != 0;
                hasCover |= symbol > '8';
            }
            covered |= isRow && hasCover;
            balance += row.isEmpty() || row.contains(":") ? 0 : isRow ? 1 : -1;
        }
        return covered && balance >= 0;
    }

    private static Imported readMetasweeper(List<SourceLine> lines) {
        int[] figures = new int[3];
        var real = new StringBuilder();
        var view = new StringBuilder();
        var section = new StringBuilder();
        for (SourceLine line : lines) {
            switch (line.key().isEmpty() ? line.text() : line.key()) {
                case "columns" -> figures[0] = TextInput.integer(line.value());
                case "rows" -> figures[1] = TextInput.integer(line.value());
                case "mines" -> figures[2] = TextInput.integer(line.value());
                case "[real]" -> section = real;
                case "[view]" -> section = view;
                default -> section.append(line.text().startsWith("# ") ? "" : line.text() + "\n");
            }
        }
        var size = new Size(figures[0], figures[1], figures[2]);
        String rows = view.toString();
        for (int i = 0; i < METASWEEPER.size(); i += 2) {
            rows = rows.replace(METASWEEPER.get(i), METASWEEPER.get(i + 1));
        }
        if (hasNumber(rows) || real.isEmpty()) {
            return checked("Metasweeper", size, rows);
        }
        Layout layout = BoardFiles.readText(real.toString());
        checkSize("Metasweeper", size, layout.grid());
        return Imports.board(layout);
    }

    private static Imported checked(String program, Size size, String rows) {
        if (TextInput.withoutSpaces(rows).length() != size.width() * size.height()) {
            throw new Refusal("mines.bad.position-size", program, size.width(), size.height());
        }
        Puzzle puzzle = PuzzleText.read("mines: " + size.mines() + "\n" + TextInput.trim(rows));
        checkSize(program, size, puzzle.grid());
        if (hasNumber(puzzle.symbols()) || puzzle.flags() != size.mines()) {
            return position(puzzle);
        }
        return Imports.board(BoardFiles.readText(
                TextInput.trim(rows).replace('f', '*').replace('h', '.').replace('?', '.')));
    }

    private static void checkSize(String program, Size size, Grid grid) {
        if (grid.width() != size.width() || grid.height() != size.height()) {
            throw new Refusal("mines.bad.position-size", program, size.width(), size.height());
        }
    }

    private static boolean hasNumber(String cells) {
        for (int i = 0; i < cells.length(); i++) {
            if (cells.charAt(i) >= '0' && cells.charAt(i) <= '8') {
                return true;
            }
        }
        return false;
    }

    private static Imported position(Puzzle puzzle) {
        return new Imported(Imported.Kind.POSITION, puzzle.asking(Ask.SAFE).lines());
    }
}
