package masume.blocks.presenter.figure;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.page.figure.Figure;
import masume.page.figure.RowWords;
import masume.page.message.Language;

/** A drill or a fumen. Where its pages are a solution, the first page is the task alone. */
public final class DrillFigure implements Figure {
    /** By tile. No square has the colour of I. */
    private static final List<String> EMOJI = TextInput.words("⬛ 🧊 🟨 🟪 🟩 🟥 🟦 🟧 ⬜");

    private final Drill drill;
    private final List<DiagramPage> pages = new ArrayList<>();
    private final int rows;

    public DrillFigure(Drill drill) {
        this(drill, 0);
    }

    /** With room for a field of this height at least. */
    public DrillFigure(Drill drill, int height) {
        this.drill = drill;
        if (drill.pagesAddedInFigure() > 0) {
            pages.add(DiagramPage.of(drill.start().field()));
        }
        pages.addAll(drill.pages().isEmpty() ? drill.ownPages() : drill.pages());
        int highest = height;
        for (DiagramPage page : pages) {
            highest = Math.max(
                    highest,
                    Math.max(
                            page.field().height(),
                            page.piece() == null ? 0 : page.piece().top() + 1));
        }
        rows = highest + 1;
    }

    @Override
    public String title() {
        return drill.title();
    }

    @Override
    public int pages() {
        return pages.size();
    }

    @Override
    public boolean hasSolution() {
        return drill.hasSolution();
    }

    @Override
    public boolean canBePlayed() {
        return drill.aim().kind() != Aim.Kind.NONE || !dealt().isEmpty() || drill.varies();
    }

    @Override
    public String comment(int page) {
        return pages.get(page).words();
    }

    /** The held piece, and then the queue. */
    private List<Shape> dealt() {
        // Of many queues, the solution shows one.
        var shapes = new ArrayList<>((drill.terms().queues() == null ? drill.start() : drill.startAt(0)).queue());
        if (drill.start().held() != null) {
            shapes.add(0, drill.start().held());
        }
        return shapes;
    }

    @Override
    public Drawing draw(int index) {
        DiagramPage page = pages.get(index);
        var field = new FieldDrawing(rows, dealt().size());
        var placed = new ArrayList<Shape>();
        for (DiagramPage earlier : pages.subList(0, index + 1)) {
            if (earlier.piece() != null && earlier.locks()) {
                placed.add(earlier.piece().shape());
            }
        }
        field.drawPieces(dealt(), drill.start().held() != null, placed);
        field.drawField(page.field());
        Field shape = drill.shape();
        if (shape != null && index == 0) {
            field.drawDots(shape, page.field());
        }
        if (page.piece() != null) {
            field.drawPiece(page.piece());
        }
        return field.framed();
    }

    @Override
    public String describe(int index, Language language) {
        DiagramPage page = pages.get(index);
        var sentences = new ArrayList<String>();
        sentences.add(language.say(page.field().height() == 0 ? "figure.no-blocks" : "figure.blocks"));
        describeRows(page.field(), sentences, language);
        if (page.piece() != null) {
            sentences.add(language.say("figure.piece", page.piece().shape().name(), cellsOf(page.piece(), language)));
        }
        Start start = drill.start();
        if (start.held() != null) {
            sentences.add(language.say("figure.hold", start.held().name()));
        }
        if (!start.queue().isEmpty()) {
            sentences.add(language.say(
                    "figure.queue",
                    TextInput.trim(DrillWriter.letters(start.queue()).replace("", " "))));
        }
        if (drill.aim().kind() != Aim.Kind.NONE && index == 0) {
            sentences.add(language.say(
                    "drill.goal." + TextInput.keyword(drill.aim().kind()),
                    drill.aim().lines()));
            describeRows(requireNonNullElse(drill.shape(), new Field()), sentences, language);
        }
        return String.join(" ", sentences);
    }

    private static void describeRows(Field field, List<String> sentences, Language language) {
        for (int y = field.height() - 1; y >= 0; y--) {
            var cells = new ArrayList<String>();
            for (int x = 0; x < Field.WIDTH; x++) {
                Tile tile = field.tile(x, y);
                cells.add(
                        tile == Tile.EMPTY
                                ? language.say("figure.empty")
                                : tile == Tile.GARBAGE ? language.say("figure.grey") : tile.name());
            }
            sentences.add(RowWords.of(y + 1, cells, 2, language));
        }
    }

    private static String cellsOf(Piece piece, Language language) {
        var cells = new ArrayList<String>();
        for (int y = 0; y < piece.form().height(); y++) {
            int row = piece.form().row(y);
            int first = piece.x() + Integer.numberOfTrailingZeros(row) + 1;
            int last = first + Integer.bitCount(row) - 1;
            cells.add(language.say(
                    first == last ? "figure.piece-cell" : "figure.piece-cells", piece.y() + y + 1, first, last));
        }
        return String.join("; ", cells);
    }

    /** A reader tells black from white by the top row, so a field that has no room above it is brown. */
    @Override
    public String asEmoji(int index) {
        DiagramPage page = pages.get(index);
        Field field = page.piece() == null ? page.field() : page.field().with(page.piece());
        var lines = new ArrayList<String>();
        lines.add(title().isEmpty() ? "" : "title: " + title());
        if (index == 0 && page.piece() == null) {
            Shape held = drill.start().held();
            lines.add(
                    drill.aim().kind() == Aim.Kind.NONE || drill.aim().kind() == Aim.Kind.SHAPE
                            ? ""
                            : "goal: " + drill.aim().name());
            lines.add(
                    drill.queues().text().isEmpty()
                            ? ""
                            : "queue: " + drill.queues().text());
            lines.add(held == null ? "" : "hold: " + held.name());
        }
        lines.removeIf(String::isEmpty);
        for (int y = Math.min(Drill.ROWS - 1, field.height()); y >= 0; y--) {
            var row = new StringBuilder();
            for (int x = 0; x < Field.WIDTH; x++) {
                row.append(EMOJI.get(field.tile(x, y).ordinal()));
            }
            lines.add(
                    field.height() < Drill.ROWS
                            ? row.toString()
                            : row.toString().replace("⬜", "🟫"));
        }
        return String.join("\n", lines);
    }
}
