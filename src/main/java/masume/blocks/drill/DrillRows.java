package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.core.RowNotation;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a field, and a piece's place on it. */
public final class DrillRows {
    private static final String EMPTY = "._0・□";

    private static final String GREY = "xg#*■";

    private static final String SQUARES =
            "🧊 I :ice_cube: I 🟫 X :brown_square: X 🟦 J :blue_square: J 🟧 L :orange_square: L"
                    + " 🟨 O :yellow_square: O 🟩 S :green_square: S 🟪 T :purple_square: T 🟥 Z :red_square: Z";

    private DrillRows() {}

    /** Given the lines that are no settings. */
    static TypedRows among(List<SourceLine> lines) {
        return new TypedRows(
                lines.subList(heightAbove(lines) > 0 ? 1 : 0, lines.size()), notationOf(lines), Field.WIDTH);
    }

    /** Of black and white squares, the empty cells are those of which the top row has more than the bottom one. */
    private static RowNotation notationOf(List<SourceLine> lines) {
        var whites = new ArrayList<Integer>();
        boolean anyBlack = false;
        for (SourceLine line : lines) {
            String squares = line.text().replace(":white_large_square:", "⬜").replace(":black_large_square:", "⬛");
            anyBlack |= squares.contains("⬛");
            if (squares.contains("⬛") || squares.contains("⬜")) {
                whites.add(squares.length() - squares.replace("⬜", "").length());
            }
        }
        boolean onWhite = !anyBlack || whites.get(0) > whites.get(whites.size() - 1);
        String white = onWhite ? " ." : " X";
        String black = onWhite ? " X" : " .";
        return RowNotation.of(
                EMPTY + GREY,
                "iotszjl",
                SQUARES + " ⬜" + white + " :white_large_square:" + white + " ⬛" + black + " :black_large_square:"
                        + black);
    }

    /** solution-finder writes a field's height above it. Otherwise this is 0. */
    static int heightAbove(List<SourceLine> lines) {
        boolean stated = lines.size() > 1 && lines.get(0).text().length() <= 2;
        return stated
                ? Math.max(
                        0, Math.min(Drill.ROWS, TextInput.integer(lines.get(0).text())))
                : 0;
    }

    /** What a typed character stands for in a row, or null. */
    public static @Nullable Tile tileFor(char typed) {
        String folded = TextInput.fold("" + typed);
        int index = TextInput.fold(DrillWriter.TILES).indexOf(folded);
        return EMPTY.contains(folded)
                ? Tile.EMPTY
                : GREY.contains(folded) ? Tile.GARBAGE : index < 0 ? null : Tile.values()[index];
    }

    static Field fieldOf(List<TypedRows.Row> rows) {
        var field = new Field();
        int y = rows.size();
        for (TypedRows.Row row : rows) {
            SourceLine line = row.line();
            String typed = row.cells();
            if (--y >= Drill.ROWS) {
                throw line.refusal("drill.bad.tall", Drill.ROWS);
            }
            for (int x = 0; x < typed.length(); x++) {
                Tile tile = tileFor(typed.charAt(x));
                if (tile == null) {
                    throw line.refusal("drill.bad.cell", TextInput.characterAt(typed, x));
                }
                field = x < Field.WIDTH ? field.with(x, y, tile) : field;
            }
            if (typed.length() != Field.WIDTH) {
                throw line.refusal("drill.bad.row", typed.length());
            }
        }
        return field;
    }

    /** As {@code T2@3,1}: the shape, its facing, and its leftmost column and lowest row. */
    static Piece placement(String word, SourceLine line) {
        int comma = word.indexOf(',');
        if (comma > 3 && word.charAt(2) == '@') {
            Shape shape = TextInput.constant(word.substring(0, 1), Shape.values());
            int turns = TextInput.fold(DrillWriter.FACINGS).indexOf(word.charAt(1));
            int column = TextInput.integer(word.substring(3, comma));
            int row = TextInput.integer(word.substring(comma + 1));
            if (shape != null
                    && turns >= 0
                    && Math.min(column, row) >= 1
                    && Math.max(column, row) <= Drill.ROWS
                    && new Field().fits(new Piece(shape, turns, column - 1, row - 1))) {
                return new Piece(shape, turns, column - 1, row - 1);
            }
        }
        throw line.refusal("drill.bad.placement", TextInput.quote(word));
    }
}
