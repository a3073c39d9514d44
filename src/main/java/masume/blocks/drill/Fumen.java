package masume.blocks.drill;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Shape;
import masume.blocks.Start;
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

    public static boolean isIn(String text) {
        return PastedFumen.in(text) != null;
    }

    /** The fumen in a text, without anything around it. Null if there is none, or a drill's own lines go with it. */
    public static @Nullable String foundIn(String text) {
        PastedFumen pasted = PastedFumen.in(text);
        if (pasted == null || !pasted.settings().isEmpty()) {
            return null;
        }
        // Only reading it can tell where it ends, if words may follow.
        int length = pasted.wordStarts().isEmpty() ? pasted.digits().length() : new FumenReader(pasted).length();
        return "v" + pasted.version() + "@" + pasted.digits().substring(0, length);
    }

    /** A fumen, or else a drill's own text. */
    public static Drill readEither(String text) {
        PastedFumen pasted = PastedFumen.in(text);
        return pasted == null
                ? DrillText.read(text)
                : DrillText.amended(drillOf(new FumenReader(pasted).pages()), pasted.settings());
    }

    private static Drill drillOf(List<DiagramPage> read) {
        var pages = new ArrayList<DiagramPage>();
        DiagramPage first = read.get(0);
        String comment = "";
        String words = "";
        for (DiagramPage page : read) {
            first = page.comment().startsWith(QUIZ) && !first.comment().startsWith(QUIZ) ? page : first;
            // Most pages keep the comment of the one before.
            if (!page.comment().equals(comment)) {
                comment = page.comment();
                words = wordsIn(comment);
            }
            pages.add(new DiagramPage(page.field(), page.piece(), page.locks(), words));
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
        // A solution begins once the full rows have gone.
        if (drill.hasFullRows() || drill.solution().isEmpty()) {
            pages.add(new DiagramPage(start.field(), null, true, comment));
        }
        for (DiagramPage step : drill.solvedBy(drill.solution()).pages()) {
            pages.add(new DiagramPage(step.field(), step.piece(), true, comment));
        }

        return BEFORE_DIGITS + FumenWriter.digitsOf(pages);
    }
}
