package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import org.jspecify.annotations.Nullable;

/** Reads a drill as it is typed into an article. docs/making.md has the format. */
public final class DrillText {
    public static final int MOST_CHARACTERS = 32_000;

    private static final String KEYS = "title goal queue hold solution";

    private static final String YES = "yes on true";
    private static final String NO = "no off false";

    private final List<SourceLine> rest = new ArrayList<>();
    private String title = "";
    private Aim aim = Aim.NONE;
    private QueuePattern queues = QueuePattern.of(List.of());
    private Terms terms = Terms.NONE;
    private @Nullable Shape held;
    private @Nullable SourceLine solution;

    private DrillText() {}

    public static Drill read(String text) {
        var reader = new DrillText();
        List<SourceLine> lines = SourceLine.of(text, MOST_CHARACTERS);
        if (lines.isEmpty()) {
            throw new Refusal("drill.bad.empty");
        }
        if (PagesText.isIn(lines)) {
            var paged = new PagesText(lines);
            return amended(FumenPages.drillOf(paged.pages()), paged.settings());
        }
        for (SourceLine line : lines) {
            reader.take(line);
        }
        TypedRows typed = DrillRows.among(reader.rest);
        for (SourceLine line : typed.words()) {
            reader.takeTitle(line, line.text());
        }
        Field field = DrillRows.fieldOf(typed.rows());
        Terms terms = reader.terms.withRows(
                typed.rows().size() > field.height() ? typed.rows().size() : 0);
        Drill drill = new Drill(reader.title, reader.aim, new Start(field, List.of(), null), List.of())
                .under(terms.height() > 0 ? terms : terms.withHeight(DrillRows.heightAbove(reader.rest)))
                .dealing(reader.queues, reader.held);
        return reader.solution == null ? drill : solved(drill, reader.solution);
    }

    /** Lines of settings beside pages count for more than what their comments say. */
    static Drill amended(Drill drill, List<SourceLine> settings) {
        var reader = new DrillText();
        reader.aim = drill.aim();
        reader.queues = drill.queues();
        reader.terms = drill.terms();
        reader.held = drill.start().held();
        for (SourceLine line : settings) {
            reader.take(line);
        }
        Drill amended = drill.titled(reader.title.isEmpty() ? drill.ownTitle() : reader.title)
                .aimingAt(reader.aim)
                .under(reader.terms)
                .dealing(reader.queues, reader.held);
        return reader.solution == null ? amended : solved(amended, reader.solution);
    }

    static boolean isSetting(SourceLine line) {
        return TextInput.words(KEYS).contains(line.key()) || isTerm(line);
    }

    /** A title may well begin with these words, as in "Mirror: the other side". */
    private static boolean isTerm(SourceLine line) {
        return (line.key().equals("height") && TextInput.integer(line.value()) != TextInput.NOT_A_NUMBER)
                || (line.key().equals("mirror")
                        && TextInput.words(YES + " " + NO).contains(TextInput.keyword(line.value())));
    }

    private static boolean hasValueOfTerm(SourceLine line) {
        return line.isSetting()
                && (TextInput.integer(line.value()) != TextInput.NOT_A_NUMBER
                        || TextInput.words(YES + " " + NO).contains(TextInput.keyword(line.value())));
    }

    private void take(SourceLine line) {
        switch (isSetting(line) ? line.key() : "") {
            case "title" -> takeTitle(line, line.value());
            case "goal" -> takeAim(line);
            case "queue" -> queues = QueueText.read(line);
            case "hold" -> held = QueueText.heldIn(line);
            case "mirror" -> terms = terms.withMirror(TextInput.words(YES).contains(TextInput.keyword(line.value())));
            case "height" -> terms = terms.withHeight(line.integer(1, Drill.ROWS));
            case "solution" -> solution = line;
            default -> {
                line.refuseSlip(hasValueOfTerm(line) ? KEYS + " height mirror" : KEYS);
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

    private static Drill solved(Drill drill, SourceLine line) {
        List<String> words = TextInput.words(TextInput.fold(line.value()));
        if (words.size() > Drill.LONGEST_QUEUE) {
            throw line.refusal("drill.bad.many", Drill.LONGEST_QUEUE);
        }
        var pieces = new ArrayList<Piece>();
        for (String word : words) {
            pieces.add(DrillRows.placement(word, line));
        }
        Drill solved = drill.solvedBy(pieces);
        if (solved.solution().size() < pieces.size()) {
            throw line.refusal("drill.bad.no-room", solved.solution().size() + 1);
        }
        return solved;
    }
}
