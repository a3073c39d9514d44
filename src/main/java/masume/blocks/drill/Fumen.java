package masume.blocks.drill;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.core.SourceLine;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A drill as a fumen. The comment of the page on which it starts holds all but the field, as in
 * {@code #Q=[I](T)SZ;A title [goal: tsd]}, and the pages are its solution.
 */
public final class Fumen {
    private static final String QUIZ = "#Q=";
    private static final String GOAL = "[goal:";
    private static final String BEFORE_DIGITS = "v115@";

    private Fumen() {}

    /** The fumen in a text, bare or in a link, without anything around it; or null if there is none. */
    public static @Nullable String foundIn(String text) {
        SourceLine digits = find(text);
        return digits == null ? null : BEFORE_DIGITS + digits.text();
    }

    /** A fumen, or else a drill's own text. */
    public static Drill readEither(String text) {
        SourceLine digits = find(text);
        return digits == null ? DrillText.read(text) : drillOf(FumenReader.pages(digits.text(), digits));
    }

    /** The digits, which may run over several lines, with the number of the first. */
    private static @Nullable SourceLine find(String text) {
        var digits = new StringBuilder();
        int number = 0;
        for (SourceLine line : SourceLine.of(text, DrillText.MOST_CHARACTERS)) {
            String narrow = plain(line.text());
            int start = number > 0 ? 0 : startOfDigits(narrow, line);
            if (start >= 0) {
                number = number > 0 ? number : line.number();
                digits.append(narrow.substring(start));
            }
        }
        for (int end = 0; end < digits.length(); end++) {
            if ("&#`)>\"".indexOf(digits.charAt(end)) >= 0) {
                digits.setLength(end);
            }
        }
        return number == 0
                ? null
                : new SourceLine(
                        number, TextInput.withoutSpaces(digits.toString().replace('?', ' ')));
    }

    /** Narrow, and without the escapes that a link may have. */
    private static String plain(String text) {
        String plain = TextInput.narrow(text);
        for (String escape : TextInput.words("@%40 ?%3F ?%3f +%2B +%2b /%2F /%2f")) {
            plain = plain.replace(escape.substring(1), escape.substring(0, 1));
        }
        return plain;
    }

    /** Negative if the line has no letter, version and at sign. */
    private static int startOfDigits(String narrow, SourceLine line) {
        String folded = TextInput.fold(narrow);
        for (int at = folded.indexOf('@', 4);
                at >= 0 && !line.key().equals("title");
                at = folded.indexOf('@', at + 1)) {
            int version = TextInput.integer(folded.substring(at - 3, at));
            if (version >= 100 && "vmd".indexOf(folded.charAt(at - 4)) >= 0) {
                if (version != 115) {
                    throw line.refusal("drill.bad.version", version);
                }
                return at + 1;
            }
        }
        return -1;
    }

    private static Drill drillOf(List<DiagramPage> read) {
        var pages = new ArrayList<DiagramPage>();
        DiagramPage first = read.get(0);
        for (DiagramPage page : read) {
            first = page.comment().startsWith(QUIZ) && !first.comment().startsWith(QUIZ) ? page : first;
            pages.add(new DiagramPage(page.field(), page.piece(), page.locks(), wordsIn(page.comment())));
        }
        String title = wordsIn(read.get(0).comment()).replace('\n', ' ').replace('\r', ' ');
        return new Drill(
                TextInput.trim(title.substring(0, Math.min(title.length(), Drill.LONGEST_TITLE))),
                requireNonNullElse(aimIn(first.comment()), Aim.NONE),
                startOf(first),
                pages.size() == 1 && first.piece() == null ? new ArrayList<>() : pages);
    }

    private static Start startOf(DiagramPage page) {
        String quiz = page.comment().substring(0, endOfQuiz(page.comment()));
        var queue = new ArrayList<Shape>();
        Shape held = null;
        for (int i = QUIZ.length(); i < quiz.length() && queue.size() < Drill.LONGEST_QUEUE; i++) {
            Shape shape = TextInput.constant("" + quiz.charAt(i), Shape.values());
            if (shape != null && i < quiz.indexOf(']')) {
                held = shape;
            } else if (shape != null) {
                queue.add(shape);
            }
        }
        return new Start(page.field(), queue, held);
    }

    private static int endOfQuiz(String comment) {
        return comment.startsWith(QUIZ) ? Math.min(comment.length(), (comment + ";").indexOf(';') + 1) : 0;
    }

    private static @Nullable Aim aimIn(String comment) {
        int at = comment.lastIndexOf(GOAL);
        return at < 0 || !comment.endsWith("]")
                ? null
                : Aim.named(comment.substring(at + GOAL.length(), comment.length() - 1));
    }

    private static String wordsIn(String comment) {
        String rest = comment.substring(endOfQuiz(comment));
        return TextInput.trim(aimIn(rest) == null ? rest : rest.substring(0, rest.lastIndexOf(GOAL)));
    }

    /** With its solution, if it has one. */
    public static String write(Drill drill) {
        Start start = drill.start();
        String words = TextInput.trim(drill.title()
                + (drill.aim().kind() == Aim.Kind.NONE
                        ? ""
                        : " " + GOAL + " " + drill.aim().name() + "]"));
        String comment = words;
        if (!start.queue().isEmpty() || start.held() != null) {
            String letters = DrillWriter.letters(start.queue());
            int first = Math.min(1, letters.length());
            comment =
                    QUIZ + "[" + (start.held() == null ? "" : start.held().name()) + "](" + letters.substring(0, first)
                            + ")" + letters.substring(first) + (words.isEmpty() ? "" : ";" + words);
        }
        var pages = new ArrayList<DiagramPage>();
        for (DiagramPage step : drill.solvedBy(drill.solution()).pages()) {
            pages.add(new DiagramPage(step.field(), step.piece(), true, comment));
        }
        if (pages.isEmpty()) {
            pages.add(new DiagramPage(start.field(), null, true, comment));
        }
        return BEFORE_DIGITS + FumenWriter.digitsOf(pages);
    }
}
