package masume.mines.files;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;

/**
 * Reads a board as people write it. Spaces and empty fields may stand between cells or be safe cells themselves, so both
 * readings are tried, and a text that is a different board in each is refused.
 */
final class GridText {
    private static final int MOST_LINES = 1000;

    /** From the first row to the last. */
    private final List<GridLine> rows = new ArrayList<>();

    /** The same, and the lines among and around them that hold nothing but spaces or empty fields. */
    private final List<GridLine> rowsWithBlanks = new ArrayList<>();

    private GridText(List<GridLine> lines) {
        GridLine last = null;
        for (GridLine line : lines) {
            last = line.isRow() ? line : last;
        }
        if (last == null) {
            throw withoutRows(lines);
        }
        int width = last.written().length();
        for (GridLine line : lines) {
            boolean inside = !rows.isEmpty() && line.number() < last.number();
            if (line.written().isEmpty()) {
                if (inside || !line.symbols().isEmpty()) {
                    rowsWithBlanks.add(line);
                }
            } else if (line.isRow()) {
                if (!rows.isEmpty() || !givesSize(line, width, lines)) {
                    line.checkFields();
                    rows.add(line);
                    rowsWithBlanks.add(line);
                }
            } else if (!line.isRule(width) && (inside || !isWords(line, width, lines))) {
                throw line.refusalOfStranger();
            }
        }
    }

    static Layout read(String text) {
        var lines = new ArrayList<GridLine>();
        List<String> typed = TextInput.lines(text);
        if (typed.size() > MOST_LINES) {
            throw new Refusal("mines.bad.lines", MOST_LINES);
        }
        for (int i = 0; i < typed.size(); i++) {
            String line = typed.get(i);
            // A chat marks a quotation so.
            lines.add(GridLine.of(i + 1, line.startsWith("> ") ? line.substring(2) : line));
        }
        return new GridText(withoutBars(lines)).layout();
    }

    private static List<GridLine> withoutBars(List<GridLine> lines) {
        boolean spoilers = true;
        boolean edges = true;
        for (GridLine line : lines) {
            if (line.count("|") > 0 && !line.hasLetter()) {
                spoilers &= line.couldBeSpoilers();
                edges &= line.isBetweenBars();
            }
        }
        var plain = new ArrayList<GridLine>();
        for (GridLine line : lines) {
            GridLine without = line.withoutBars(spoilers, edges);
            // Nobody hides a title.
            if (spoilers
                    && line.symbols().contains("||")
                    && !without.strangers().isEmpty()) {
                throw without.refusalOfStranger();
            }
            plain.add(without);
        }
        return plain;
    }

    private static Refusal withoutRows(List<GridLine> lines) {
        for (GridLine line : lines) {
            // Prose has stars and dots too, but many more kinds of other characters.
            if ((line.count("*") > 0 || line.count(".") > 1) && line.strangers().length() < 4) {
                return line.refusalOfStranger();
            }
        }
        return new Refusal("mines.bad.unknown");
    }

    /** A table's head, such as A B C, is words though it looks like a row in other symbols. */
    private static boolean isWords(GridLine line, int width, List<GridLine> lines) {
        boolean isHead =
                line.number() < lines.size() && lines.get(line.number()).isRule(width);
        return !line.hasCellAsField() && (isHead || !line.couldBeRow(width));
    }

    /** Programming puzzles put the two sides above the grid, as in "4 6". */
    private static boolean givesSize(GridLine line, int width, List<GridLine> lines) {
        List<String> figures = TextInput.split(TextInput.trim(line.symbols()), ' ');
        int below = -1;
        for (GridLine other : lines) {
            below += other.isRow() ? 1 : 0;
        }
        return below > 0
                && line.written().length() != width
                && figures.size() <= 3
                && figures.contains("" + width)
                && figures.contains("" + below);
    }

    private Layout layout() {
        boolean gaps = false;
        boolean blanksAreWritten = false;
        boolean blanks = false;
        for (GridLine row : rowsWithBlanks) {
            gaps |= row.isRow()
                    && (row.hasGapAgainst(rows.get(0)) || rows.get(0).hasGapAgainst(row));
            blanksAreWritten |= row.count(".0") > 0;
            blanks |= !row.withBlanks().equals(row.written());
        }
        if (gaps || !blanks || blanksAreWritten) {
            return layoutOf(gaps);
        }
        Layout packed;
        try {
            packed = layoutOf(false);
        } catch (Refusal blanksAreCells) {
            return layoutOf(true);
        }
        try {
            layoutOf(true);
        } catch (Refusal blanksLieBetween) {
            // Uneven indents are cells of a grid whose lines have lost their trailing spaces.
            for (GridLine row : rows) {
                if (row.indent() != rows.get(0).indent()) {
                    throw blanksLieBetween;
                }
            }
            return packed;
        }
        throw new Refusal("mines.bad.spaces");
    }

    private Layout layoutOf(boolean withBlanks) {
        List<GridLine> lines = withBlanks ? rowsWithBlanks : rows;
        var cells = new ArrayList<String>();
        for (GridLine line : lines) {
            String row = withBlanks ? line.withBlanks() : line.written();
            cells.add(row);
            if (row.length() != cells.get(0).length()) {
                throw new Refusal(
                        withBlanks ? "mines.bad.ragged-blanks" : "mines.bad.ragged",
                        line.number(),
                        row.length(),
                        cells.get(0).length());
            }
        }
        Grid grid = BoardFiles.gridOf(cells.get(0).length(), cells.size());
        boolean[] mined = new boolean[grid.capacity()];
        boolean anyMine = false;
        for (int cell : grid.cells()) {
            mined[cell] = cells.get(grid.y(cell)).charAt(grid.x(cell)) == '*';
            anyMine |= mined[cell];
        }
        if (!anyMine) {
            throw new Refusal("mines.bad.no-mine");
        }
        var layout = new Layout(grid, mined);
        for (int cell : grid.cells()) {
            int digit = cells.get(grid.y(cell)).charAt(grid.x(cell)) - '0';
            // A 0 may stand for any safe cell. Another number that is wrong may be a row's label.
            if (digit > 0 && digit != layout.count(cell)) {
                throw new Refusal(
                        "mines.bad.number",
                        lines.get(grid.y(cell)).number(),
                        grid.x(cell) + 1,
                        digit,
                        layout.count(cell));
            }
        }
        return layout;
    }
}
