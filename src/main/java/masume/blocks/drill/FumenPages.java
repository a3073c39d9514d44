package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import masume.core.SourceLine;
import masume.core.TextInput;

/** A drill as nothing but pages, whose {@linkplain PageComment comments} hold its title, goal and queue; and back. */
final class FumenPages {
    private FumenPages() {}

    static Drill drillOf(List<DiagramPage> pages) {
        DiagramPage first = pages.get(startIn(pages));
        PageComment said = PageComment.of(first.comment());
        String title = Drill.asTitle(PageComment.of(pages.get(0).comment()).title());
        var drill = new Drill(title, said.aim(), said.startOn(first.field()), pages, true, Terms.NONE);
        return DrillText.amended(drill, SourceLine.of(said.terms().replace(';', '\n'), DrillText.MOST_CHARACTERS));
    }

    /** The same drill without pages of its own, if that would be written as the very same fumen. */
    static Drill plainest(Drill paged) {
        Drill plain = new Drill(paged.title(), paged.aim(), paged.start(), List.of())
                .under(paged.terms())
                .solvedBy(paged.solution());
        // Steps without a goal are there to be read, and are no solution to be hidden.
        if (paged.aim().kind() == Aim.Kind.NONE && paged.hasSteps()) {
            return paged;
        }
        List<DiagramPage> written = of(plain);
        boolean same = written.size() == paged.pages().size();
        for (int i = 0; same && i < written.size(); i++) {
            same = written.get(i).isSameAs(paged.pages().get(i));
        }
        return same ? plain : paged;
    }

    /** A comment changes only where the drill says something else than it does. */
    static List<DiagramPage> of(Drill drill) {
        var pages = new ArrayList<>(drill.ownPages());
        String quiz = PageComment.quizOf(drill.start());
        // Without its first quiz, a fumen would start at its second.
        for (int from = startIn(pages);
                from < pages.size()
                        && !PageComment.quizOf(drillOf(pages).start()).equals(quiz);
                from = Math.max(from + 1, startIn(pages))) {
            reword(pages, from, said -> said.withQuiz(quiz));
        }
        if (!drillOf(pages).aim().equals(drill.aim())) {
            reword(pages, startIn(pages), said -> said.withAim(drill.aim()));
        }
        if (!termsOf(drillOf(pages)).equals(termsOf(drill))) {
            reword(pages, startIn(pages), said -> said.withTerms(termsOf(drill)));
        }
        if (!drillOf(pages).title().equals(drill.title())) {
            reword(pages, 0, said -> said.withTitle(drill.ownTitle()));
        }
        return pages;
    }

    private static String termsOf(Drill drill) {
        QueuePattern queues = drill.terms().queues();
        String lines = (queues == null ? "" : "queue: " + queues.text()) + DrillWriter.termsOf(drill, true);
        return TextInput.trim(lines).replace("\n", "; ");
    }

    /** The pages that have only inherited the comment still do. */
    private static void reword(List<DiagramPage> pages, int from, UnaryOperator<PageComment> change) {
        DiagramPage before = pages.set(
                from,
                pages.get(from)
                        .saying(change.apply(PageComment.of(pages.get(from).comment()))
                                .text()));
        for (int i = from + 1; i < pages.size() && pages.get(i).comment().equals(before.commentAfter()); i++) {
            before = pages.set(i, pages.get(i).saying(pages.get(i - 1).commentAfter()));
        }
    }

    /** For pages that are about to change places. What the first says of the whole drill is put back when they are written. */
    static List<DiagramPage> withOwnWords(Drill drill) {
        List<DiagramPage> pages = drill.ownPages();
        if (PageComment.hasQuiz(pages.get(0).comment())) {
            reword(pages, 0, said -> said.withQuiz("").withAim(Aim.NONE).withTerms(""));
        }
        return pages;
    }

    private static int startIn(List<DiagramPage> pages) {
        for (int i = 0; i < pages.size(); i++) {
            if (PageComment.hasQuiz(pages.get(i).comment())) {
                return i;
            }
        }
        return 0;
    }
}
