package masume.mines.puzzle;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import masume.mines.Size;
import masume.mines.solver.Position;

/** A puzzle as it is typed into an article. docs/making.md has the format. */
public final class PuzzleText {
    public static final int MOST_CHARACTERS = 32_000;
    private static final int LONGEST_QUESTION = 300;
    private static final String KEYS = "question mines ask";

    private final List<SourceLine> rest = new ArrayList<>();
    private final StringBuilder symbols = new StringBuilder();
    private String question = "";
    private Ask ask = Ask.SAFE;
    private int mines = Position.UNKNOWN_TOTAL;
    private int width;

    private PuzzleText() {}

    public static Puzzle read(String text) {
        var reader = new PuzzleText();
        for (SourceLine line : SourceLine.of(PuzzleRows.withSpoilersCovered(text), MOST_CHARACTERS)) {
            reader.take(line);
        }
        TypedRows typed = PuzzleRows.among(reader.rest);
        for (SourceLine line : typed.words()) {
            reader.takeWords(line, line.text());
        }
        for (TypedRows.Row row : typed.rows()) {
            reader.takeRow(row.line(), row.cells());
        }
        if (reader.width == 0) {
            throw new Refusal("learn.bad.no-rows");
        }

        return new Puzzle(reader.question, reader.ask, reader.mines, reader.width, reader.symbols.toString());
    }

    private void take(SourceLine line) {
        switch (line.key()) {
            case "mines" ->
                mines = line.value().isEmpty()
                        ? Position.UNKNOWN_TOTAL
                        : line.integer(0, Size.LONGEST_SIDE * Size.LONGEST_SIDE);
            case "ask" -> takeAsk(line);
            case "question" -> takeWords(line, line.value());
            default -> {
                line.refuseSlip(KEYS);
                rest.add(line);
            }
        }
    }

    private void takeAsk(SourceLine line) {
        Ask named = TextInput.constant(line.value(), Ask.values());
        if (named == null) {
            throw line.refusal("learn.bad.ask", TextInput.quote(line.value()));
        }
        ask = named;
    }

    private void takeWords(SourceLine line, String words) {
        question = TextInput.trim(question + " " + words);
        if (question.length() > LONGEST_QUESTION) {
            throw line.refusal("source.long-title", LONGEST_QUESTION);
        }
    }

    private void takeRow(SourceLine line, String cells) {
        for (int i = 0; i < cells.length(); i++) {
            if (Puzzle.symbolFor(cells.charAt(i)) == 0) {
                throw line.refusal("learn.bad.symbol", TextInput.characterAt(cells, i));
            }
            symbols.append(Puzzle.symbolFor(cells.charAt(i)));
        }
        if (width > 0 && cells.length() != width) {
            throw line.refusal("learn.bad.ragged", cells.length(), width);
        }
        width = cells.length();
        if (Math.max(width, symbols.length() / width) > Size.LONGEST_SIDE) {
            throw line.refusal("learn.bad.large", Size.LONGEST_SIDE);
        }
    }

    /** Whether a pasted text is meant as a position: its rows have covered cells, and show no mine as a star. */
    public static boolean looksLikeOne(List<SourceLine> lines) {
        boolean covered = false;
        for (TypedRows.Row row : new TypedRows(lines, PuzzleRows.PLAIN, 0).rows()) {
            if (row.cells().indexOf('*') >= 0) {
                return false;
            }
            boolean whole = true;
            boolean hasCover = false;
            for (char c : row.cells().toCharArray()) {
                whole &= Position.symbolFor(c) != 0;
                hasCover |= Position.symbolFor(c) > '8';
            }
            covered |= whole && hasCover;
        }
        return covered;
    }

    /** Whether the text of a puzzle sets a task, and is more than a picture with a caption. */
    public static boolean asksSomething(String text, Puzzle read) {
        String words = TextInput.narrow(read.question());
        boolean asks = words.contains("?") || words.endsWith("か") || words.endsWith("か。");
        for (SourceLine line : SourceLine.of(text, MOST_CHARACTERS)) {
            asks |= TextInput.words(KEYS).contains(line.key());
        }
        return asks;
    }

    /** The question stands alone, unless it would then be read as something else. */
    public static String write(Puzzle puzzle) {
        String plain = (puzzle.question().isEmpty() ? "" : puzzle.question() + "\n") + puzzle.lines();
        try {
            return puzzle.question().isEmpty() || read(plain).equals(puzzle) ? plain : "question: " + plain;
        } catch (Refusal misread) {
            return "question: " + plain;
        }
    }
}
