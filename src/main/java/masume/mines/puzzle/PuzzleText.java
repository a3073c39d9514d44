package masume.mines.puzzle;

import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.mines.Size;
import masume.mines.solver.Position;
import org.jspecify.annotations.Nullable;

/** A puzzle as it is typed into an article. docs/making.md has the format. */
public final class PuzzleText {
    public static final int MOST_CHARACTERS = 32_000;
    private static final int LONGEST_QUESTION = 300;
    private static final String KEYS = "question mines ask";

    private final StringBuilder symbols = new StringBuilder();
    private String question = "";
    private Ask ask = Ask.SAFE;
    private int mines = Position.UNKNOWN_TOTAL;
    private int width;

    private @Nullable SourceLine lastWords;

    private PuzzleText() {}

    public static Puzzle read(String text) {
        var reader = new PuzzleText();
        for (SourceLine line : SourceLine.of(text, MOST_CHARACTERS)) {
            reader.take(line);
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
                if (width > 0 || strangers(line.text()) == 0) {
                    takeRow(line);
                } else {
                    takeWords(line, line.text());
                    lastWords = line;
                }
            }
        }
    }

    private void takeAsk(SourceLine line) {
        Ask named = TextInput.constant(line.value(), Ask.values());
        if (named == null) {
            throw line.refusal("learn.bad.ask", SourceLine.quote(line.value()));
        }
        ask = named;
    }

    private void takeWords(SourceLine line, String words) {
        question = TextInput.trim(question + " " + words);
        if (question.length() > LONGEST_QUESTION) {
            throw line.refusal("source.long-title", LONGEST_QUESTION);
        }
    }

    private void takeRow(SourceLine line) {
        String row = rowOf(line);
        if (width == 0 && lastWords != null && isMistypedRow(lastWords.text(), row.length())) {
            rowOf(lastWords);
        }
        if (width > 0 && row.length() != width) {
            throw line.refusal("learn.bad.ragged", row.length(), width);
        }
        width = row.length();
        symbols.append(row);
        if (Math.max(width, symbols.length() / width) > Size.LONGEST_SIDE) {
            throw line.refusal("learn.bad.large", Size.LONGEST_SIDE);
        }
    }

    private static String rowOf(SourceLine line) {
        String typed = TextInput.withoutSpaces(line.text());
        var row = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            if (Position.symbolFor(typed.charAt(i)) == 0) {
                throw line.refusal("learn.bad.symbol", TextInput.characterAt(typed, i));
            }
            row.append(Position.symbolFor(typed.charAt(i)));
        }
        return row.toString();
    }

    /** A slip in the first row must not turn it into the question. */
    private static boolean isMistypedRow(String words, int width) {
        return TextInput.withoutSpaces(words).length() == width && 3 * strangers(words) <= width;
    }

    /** How many of its characters cannot be in a row. */
    private static int strangers(String line) {
        int count = 0;
        for (int i = 0; i < line.length(); i++) {
            count += Position.symbolFor(line.charAt(i)) == 0 && !TextInput.isSpace(line.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public static String write(Puzzle puzzle) {
        String question = puzzle.question();
        var line = new SourceLine(1, question);
        boolean plain = strangers(question) > 0
                && !isMistypedRow(question, puzzle.width())
                && line.isPlain()
                && line.slipFor(KEYS) == null;
        return (question.isEmpty() ? "" : (plain ? "" : "question: ") + question + "\n") + puzzle.lines();
    }
}
