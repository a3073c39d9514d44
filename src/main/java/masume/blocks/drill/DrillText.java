package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.core.Refusal;
import masume.core.RowNotation;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import org.jspecify.annotations.Nullable;

/** Reads a drill as it is typed into an article. docs/making.md has the format. */
public final class DrillText {
    public static final int MOST_CHARACTERS = 32_000;

    private static final String KEYS = "title goal queue hold solution";
    private static final String EMPTY = "._0・□";
    private static final String GREY = "xg#*■";

    private static final String SQUARES = "🟫 X :brown_square: X 🟦 J :blue_square: J 🟧 L :orange_square: L"
            + " 🟨 O :yellow_square: O 🟩 S :green_square: S 🟪 T :purple_square: T 🟥 Z :red_square: Z";

    private final List<SourceLine> rest = new ArrayList<>();
    private String title = "";
    private Aim aim = Aim.NONE;
    private List<Shape> queue = new ArrayList<>();
    private @Nullable Shape held;
    private @Nullable SourceLine solution;

    private DrillText() {}

    public static Drill read(String text) {
        var reader = new DrillText();
        List<SourceLine> lines = SourceLine.of(text, MOST_CHARACTERS);
        if (lines.isEmpty()) {
            throw new Refusal("drill.bad.empty");
        }
        for (SourceLine line : lines) {
            reader.take(line);
        }
        var typed = new TypedRows(withoutHeight(reader.rest), notationOf(reader.rest), Field.WIDTH);
        for (SourceLine line : typed.words()) {
            reader.takeTitle(line, line.text());
        }
        var drill = new Drill(
                reader.title,
                reader.aim,
                new Start(fieldOf(typed.rows()), reader.queue, reader.held),
                new ArrayList<>());
        return reader.solution == null ? drill : solved(drill, reader.solution);
    }

    /** Lines of settings beside a fumen count for more than what its comment says. */
    static Drill amended(Drill drill, List<SourceLine> settings) {
        var reader = new DrillText();
        reader.aim = drill.aim();
        reader.queue = drill.start().queue();
        reader.held = drill.start().held();
        for (SourceLine line : settings) {
            reader.take(line);
        }
        var start = new Start(drill.start().field(), reader.queue, reader.held);
        var amended =
                new Drill(reader.title.isEmpty() ? drill.title() : reader.title, reader.aim, start, drill.pages());
        return reader.solution == null ? amended : solved(amended, reader.solution);
    }

    static boolean isSetting(SourceLine line) {
        return TextInput.words(KEYS).contains(line.key());
    }

    private void take(SourceLine line) {
        switch (line.key()) {
            case "title" -> takeTitle(line, line.value());
            case "goal" -> takeAim(line);
            case "queue" -> queue = shapes(line, Drill.LONGEST_QUEUE);
            case "hold" ->
                held = shapes(line, 1).isEmpty() ? null : shapes(line, 1).get(0);
            case "solution" -> solution = line;
            default -> {
                line.refuseSlip(KEYS);
                rest.add(line);
            }
        }
    }

    private void takeTitle(SourceLine line, String words) {
        title = TextInput.trim(title + " " + words);
        if (title.length() > Drill.LONGEST_TITLE) {
            throw line.refusal("source.long-title", Drill.LONGEST_TITLE);
        }
    }

    private void takeAim(SourceLine line) {
        Aim named = Aim.named(line.value());
        if (named == null) {
            throw line.refusal("drill.bad.goal", TextInput.quote(line.value()), Aim.MOST_LINES);
        }
        aim = named;
    }

    private static List<Shape> shapes(SourceLine line, int most) {
        String letters = TextInput.withoutSpaces(
                TextInput.fold(line.value()).replace(',', ' ').replace('、', ' '));
        var shapes = new ArrayList<Shape>();
        for (int i = 0; i < letters.length(); i++) {
            Shape shape = TextInput.constant("" + letters.charAt(i), Shape.values());
            if (shape == null) {
                throw line.refusal("drill.bad.piece", TextInput.characterAt(letters, i));
            }
            if (i == most) {
                throw line.refusal("drill.bad.many", most);
            }
            shapes.add(shape);
        }
        return shapes;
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

    /** solution-finder writes a field's height above it. */
    private static List<SourceLine> withoutHeight(List<SourceLine> lines) {
        boolean height = lines.size() > 1
                && lines.get(0).text().length() <= 2
                && TextInput.integer(lines.get(0).text()) > 0;
        return lines.subList(height ? 1 : 0, lines.size());
    }

    /** What a typed character stands for in a row, or null. */
    public static @Nullable Tile tileFor(char typed) {
        String folded = TextInput.fold("" + typed);
        int index = TextInput.fold(DrillWriter.TILES).indexOf(folded);
        return EMPTY.contains(folded)
                ? Tile.EMPTY
                : GREY.contains(folded) ? Tile.GARBAGE : index < 0 ? null : Tile.values()[index];
    }

    private static Field fieldOf(List<TypedRows.Row> rows) {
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

    private static Drill solved(Drill drill, SourceLine line) {
        List<String> words = TextInput.words(TextInput.fold(line.value()));
        if (words.size() > Drill.LONGEST_QUEUE) {
            throw line.refusal("drill.bad.many", Drill.LONGEST_QUEUE);
        }
        var pieces = new ArrayList<Piece>();
        for (String word : words) {
            pieces.add(placement(word, line));
        }
        Drill solved = drill.solvedBy(pieces);
        if (solved.solution().size() < pieces.size()) {
            throw line.refusal("drill.bad.no-room", solved.solution().size() + 1);
        }
        return solved;
    }

    /** As {@code T2@3,1}: the shape, its facing, and its leftmost column and lowest row. */
    private static Piece placement(String word, SourceLine line) {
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
