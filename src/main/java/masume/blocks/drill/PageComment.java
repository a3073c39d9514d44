package masume.blocks.drill;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.core.TextInput;

/**
 * A fumen has no place but its comments for the rest of a drill: {@code #Q=[I](T)SZ;Words [title: A title] [goal: tsd] [terms: mirror: yes]}.
 *
 * @param quiz the held piece and the queue, as other programs read them; or empty
 * @param terms a drill's lines for its {@link Terms}, between semicolons; or empty
 */
record PageComment(String quiz, String words, String title, Aim aim, String terms) {
    private static final String QUIZ = "#Q=";
    private static final String TITLE = "[title:";
    private static final String GOAL = "[goal:";
    private static final String TERMS = "[terms:";

    static PageComment of(String comment) {
        int quizEnd = hasQuiz(comment) ? (comment + ";").indexOf(';') : 0;
        String rest = comment.substring(quizEnd == 0 ? 0 : Math.min(comment.length(), quizEnd + 1));
        String terms = valueAtEnd(rest, TERMS).contains(":") ? valueAtEnd(rest, TERMS) : "";
        rest = terms.isEmpty() ? rest : TextInput.trim(rest.substring(0, rest.lastIndexOf(TERMS)));
        String goal = valueAtEnd(rest, GOAL);
        Aim aim = goal.isEmpty() ? null : Aim.named(goal);
        rest = TextInput.trim(aim == null ? rest : rest.substring(0, rest.lastIndexOf(GOAL)));
        String title = valueAtEnd(rest, TITLE);
        rest = title.isEmpty() ? rest : TextInput.trim(rest.substring(0, rest.lastIndexOf(TITLE)));
        return new PageComment(comment.substring(0, quizEnd), rest, title, requireNonNullElse(aim, Aim.NONE), terms);
    }

    static boolean hasQuiz(String comment) {
        return comment.startsWith(QUIZ);
    }

    private static String valueAtEnd(String text, String opening) {
        int at = text.lastIndexOf(opening);
        return at < 0 || !text.endsWith("]")
                ? ""
                : TextInput.trim(text.substring(at + opening.length(), text.length() - 1));
    }

    static String quizOf(Start start) {
        String held = start.held() == null ? "" : start.held().name();
        String letters = DrillWriter.letters(start.queue());
        int first = Math.min(1, letters.length());
        return (held + letters).isEmpty()
                ? ""
                : QUIZ + "[" + held + "](" + letters.substring(0, first) + ")" + letters.substring(first);
    }

    Start startOn(Field field) {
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
        return new Start(field, queue, held);
    }

    /** The piece has come from the queue, or by way of the hold. Any other leaves the quiz as it is. */
    PageComment after(Shape placed) {
        Start start = startOn(new Field());
        List<Shape> queue = start.queue();
        Shape held = start.held();
        if (queue.indexOf(placed) == 0) {
            queue.remove(0);
        } else if (held == placed) {
            held = queue.isEmpty() ? null : queue.remove(0);
        } else if (held == null && queue.indexOf(placed) == 1) {
            held = queue.remove(0);
            queue.remove(0);
        }
        return withQuiz(quizOf(new Start(start.field(), queue, held)));
    }

    PageComment withQuiz(String other) {
        return new PageComment(other, words, title, aim, terms);
    }

    PageComment withWords(String other) {
        return new PageComment(quiz, other, title, aim, terms);
    }

    /** Where there are no other words, a title needs no brackets, unless its end would be read as one of these. */
    PageComment withTitle(String other) {
        return (words.isEmpty() || words.equals(other)) && !other.endsWith("]")
                ? new PageComment(quiz, other, "", aim, terms)
                : new PageComment(quiz, words, other, aim, terms);
    }

    PageComment withAim(Aim other) {
        return new PageComment(quiz, words, title, other, terms);
    }

    PageComment withTerms(String other) {
        return new PageComment(quiz, words, title, aim, other);
    }

    String text() {
        String rest = TextInput.trim(words
                + (title.isEmpty() ? "" : " " + TITLE + " " + title + "]")
                + (aim.kind() == Aim.Kind.NONE ? "" : " " + GOAL + " " + aim.name() + "]")
                + (terms.isEmpty() ? "" : " " + TERMS + " " + terms + "]"));
        return quiz + (quiz.isEmpty() || rest.isEmpty() ? "" : ";") + rest;
    }
}
