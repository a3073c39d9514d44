package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;

/** Reads the pages of a drill's text. Each begins with a line {@code page:}, and goes on from the one before unless it has rows. */
final class PagesText {
    private static final String KEYS = "page piece below goal queue hold";

    private final List<DiagramPage> pages = new ArrayList<>();
    private final List<SourceLine> settings = new ArrayList<>();

    PagesText(List<SourceLine> lines) {
        DiagramPage blank = DiagramPage.of(new Field());
        var section = new ArrayList<SourceLine>();
        for (SourceLine line : lines) {
            if (line.key().equals("solution")) {
                throw line.refusal("drill.bad.solution-and-pages");
            } else if (DrillText.isSetting(line)) {
                settings.add(line);
            } else if (line.key().equals("page")) {
                blank = take(section, blank);
                section = new ArrayList<>(List.of(line));
            } else {
                section.add(line);
            }
        }
        take(section, blank);
    }

    /** One such line alone is an author's own words, as in "Page: 12". */
    static boolean isIn(List<SourceLine> lines) {
        boolean begun = false;
        for (SourceLine line : lines) {
            boolean places = line.key().equals("piece")
                    && (line.value().isEmpty() || TextInput.narrow(line.value()).contains("@"));
            if (begun && (places || line.key().equals("page"))) {
                return true;
            }
            begun |= line.key().equals("page");
        }
        return false;
    }

    List<DiagramPage> pages() {
        return pages;
    }

    /** The drill's own lines, wherever they stand. */
    List<SourceLine> settings() {
        return settings;
    }

    /** Returns the page from which the next goes on. */
    private DiagramPage take(List<SourceLine> section, DiagramPage blank) {
        if (section.isEmpty() || !section.get(0).key().equals("page")) {
            return DiagramPage.of(takeHead(section));
        }
        Piece piece = null;
        String below = blank.sequel().below();
        List<String> then = List.of();
        var rest = new ArrayList<SourceLine>();
        for (SourceLine line : section.subList(1, section.size())) {
            switch (line.key()) {
                case "piece" -> piece = line.value().isEmpty() ? null : pieceIn(line);
                case "below" -> below = rowIn(line);
                case "then" -> then = wordsIn(line);
                default -> {
                    line.refuseSlip(KEYS);
                    rest.add(line);
                }
            }
        }
        TypedRows typed = DrillRows.among(rest);
        var comment = new StringBuilder(CommentText.read(section.get(0).value()));
        for (SourceLine line : typed.words()) {
            comment.append(comment.length() == 0 ? "" : "\n").append(line.text());
        }
        var page = new DiagramPage(
                typed.rows().isEmpty() ? blank.field() : DrillRows.fieldOf(typed.rows()),
                piece,
                !then.contains("loose"),
                comment.toString(),
                new Sequel(below, then.contains("rise"), then.contains("mirror")));
        pages.add(page);
        return page.next();
    }

    /** Above the first page, words are the title, and rows the field on which that page begins. */
    private Field takeHead(List<SourceLine> lines) {
        for (SourceLine line : lines) {
            line.refuseSlip("title " + KEYS);
        }
        TypedRows typed = DrillRows.among(lines);
        for (SourceLine line : typed.words()) {
            settings.add(new SourceLine(line.number(), "title: " + line.text()));
        }
        return DrillRows.fieldOf(typed.rows());
    }

    private static Piece pieceIn(SourceLine line) {
        Piece piece = DrillRows.placement(TextInput.withoutSpaces(TextInput.fold(line.value())), line);
        if (piece.top() >= Drill.ROWS) {
            throw line.refusal("drill.bad.tall", Drill.ROWS);
        }
        return piece;
    }

    private static String rowIn(SourceLine line) {
        String cells = TextInput.withoutSpaces(line.value());
        return DrillWriter.rowOf(DrillRows.fieldOf(List.of(new TypedRows.Row(line, cells))), 0);
    }

    private static List<String> wordsIn(SourceLine line) {
        List<String> words = TextInput.words(TextInput.fold(line.value()).replace(',', ' '));
        for (String word : words) {
            if (!List.of("loose", "rise", "mirror").contains(word)) {
                throw line.refusal("drill.bad.then", TextInput.quote(word));
            }
        }
        return words;
    }
}
