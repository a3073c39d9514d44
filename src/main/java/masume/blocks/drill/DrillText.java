package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** Reads a drill as it is typed into an article. docs/making.md has the format. */
public final class DrillText {
    public static final int MOST_CHARACTERS = 32_000;

    private static final String EMPTY = "._0・□";
    private static final String GREY = "xg#*■";

    private final List<SourceLine> rows = new ArrayList<>();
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
        var drill = new Drill(
                reader.title, reader.aim, new Start(reader.field(), reader.queue, reader.held), new ArrayList<>());
        return reader.solution == null ? drill : solved(drill, reader.solution);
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
                line.refuseSlip("title goal queue hold solution");
                if (!rows.isEmpty() || looksLikeRow(TextInput.withoutSpaces(line.text()))) {
                    rows.add(line);
                } else {
                    takeTitle(line, line.text());
                }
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
            throw line.refusal("drill.bad.goal", SourceLine.quote(line.value()), Aim.MOST_LINES);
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

    /** A slip in the top row must not turn it into the title, and a title may be made of the pieces' letters. */
    private static boolean looksLikeRow(String typed) {
        int cells = 0;
        int letters = 0;
        for (int i = 0; i < typed.length(); i++) {
            Tile tile = tileFor(typed.charAt(i));
            cells += tile == null ? 0 : 1;
            letters += tile == null || tile == Tile.EMPTY || tile == Tile.GARBAGE ? 0 : 1;
        }
        return (typed.length() == Field.WIDTH && cells == Field.WIDTH)
                || (cells > letters && 5 * cells >= 4 * typed.length());
    }

    /** What a typed character stands for in a row, or null. */
    public static @Nullable Tile tileFor(char typed) {
        String folded = TextInput.fold("" + typed);
        int index = TextInput.fold(DrillWriter.TILES).indexOf(folded);
        return EMPTY.contains(folded)
                ? Tile.EMPTY
                : GREY.contains(folded) ? Tile.GARBAGE : index < 0 ? null : Tile.values()[index];
    }

    private Field field() {
        var field = new Field();
        int y = rows.size();
        for (SourceLine line : rows) {
            String typed = TextInput.withoutSpaces(line.text());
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
        throw line.refusal("drill.bad.placement", SourceLine.quote(word));
    }
}
