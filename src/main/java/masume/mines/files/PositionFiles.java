package masume.mines.files;

import java.util.List;
import masume.core.Refusal;
import masume.core.RowNotation;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Size;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import org.jspecify.annotations.Nullable;

/** Half-played positions: JSMinesweeper's and Minesweeper Explorer's, Metasweeper's, and those that are written like a puzzle. */
final class PositionFiles {
    /** The largest board in emoji, with its mines, is shorter. A longer text is left to the reader of grids. */
    private static final int MOST_CHARACTERS = 64_000;

    /** Metasweeper's cells, each followed by ours. What only the end of a game shows counts as covered. */
    private static final List<String> METASWEEPER =
            TextInput.split("u ? ⬜ ? ❓ ? x ? 💥 ? @ ? 💣 ? # ? ❌ ? 🚩 f \ufe0f  \u20e3 ", ' ');

    private static final RowNotation MINE_FILE = RowNotation.of("012345678hfm?", "", "");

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
        List<SourceLine> lines = SourceLine.of(text, MOST_CHARACTERS);
        for (int i = 0; i < lines.size() && !folded.contains("*"); i++) {
            List<String> figures = TextInput.split(
                    TextInput.withoutSpaces(TextInput.fold(lines.get(i).text()))
                            .replace("`", "")
                            .replace('×', 'x'),
                    'x');
            if (figures.size() == 3 && areNumbers(figures) && fitsBelow(TextInput.integer(figures.get(0)), lines, i)) {
                var size = new Size(
                        TextInput.integer(figures.get(0)),
                        TextInput.integer(figures.get(1)),
                        TextInput.integer(figures.get(2)));
                return checked("JSMinesweeper", size, mineRows(lines.subList(i + 1, lines.size())));
            }
        }
        return PuzzleText.looksLikeOne(lines) ? position(PuzzleText.read(text)) : null;
    }

    /** With x for a covered cell, a row such as 1x2x1 looks like a size. A true one has rows of its width below it. */
    private static boolean fitsBelow(int width, List<SourceLine> lines, int index) {
        String next = index + 1 < lines.size()
                ? TextInput.withoutSpaces(TextInput.fold(lines.get(index + 1).text()))
                : "x";
        return !next.contains("x") && (next.length() == width || width > 8 || next.contains("h"));
    }

    /** A question mark or an M is a mine that the solver has found. Words, such as a credit, may follow the rows. */
    private static String mineRows(List<SourceLine> lines) {
        var rows = new StringBuilder();
        for (TypedRows.Row row : new TypedRows(lines, MINE_FILE, 0).rows()) {
            rows.append(TextInput.fold(row.cells()).replace('?', 'f').replace('m', 'f'))
                    .append('\n');
        }
        return rows.toString();
    }

    private static boolean areNumbers(List<String> figures) {
        for (String figure : figures) {
            if (TextInput.integer(figure) < 0) {
                return false;
            }
        }
        return true;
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

    static Imported position(Puzzle puzzle) {
        return new Imported(Imported.Kind.POSITION, puzzle.asking(Ask.SAFE).lines());
    }
}
