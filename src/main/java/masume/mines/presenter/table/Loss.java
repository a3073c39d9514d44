package masume.mines.presenter.table;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.review.Finding;
import masume.mines.review.MoveJudge;
import masume.mines.solver.Hint;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * What could have been known before the move that lost a game.
 *
 * @param subject the cell that the sentence is about
 * @param lesson the pattern that was missed, if there was one
 */
public record Loss(
        Message sentence,
        Excerpt excerpt,
        int subject,
        @Nullable Idea lesson) {
    /** The judge of that move must be done. */
    public static Loss of(MoveJudge judge, int clicked) {
        Finding finding = judge.finding();
        Reason plainMine = judge.plainMine();
        WayOut wayOut = judge.wayOut();
        int opened = finding instanceof Finding.Needless needless
                ? needless.cell()
                : finding instanceof Finding.KnownMine known ? known.cell() : clicked;
        if (plainMine != null) {
            Map<Integer, Highlight> looks = Marks.of(plainMine.hint());
            looks.keySet().removeIf(cell -> looks.get(cell) == Highlight.MINE && cell != opened);
            return told(judge, wordsFor("mines.loss.mine.", plainMine.hint(), 1), looks, opened, cell -> false);
        } else if (wayOut != null) {
            Map<Integer, Highlight> looks = Marks.of(wayOut.hint());
            // Those that follow from the count lie all over the board.
            List<Integer> safe =
                    wayOut.hint().numbers().isEmpty() ? List.of(wayOut.safe().get(0)) : wayOut.safe();
            looks.keySet().removeIf(cell -> looks.get(cell) == Highlight.SAFE);
            safe.forEach(cell -> looks.put(cell, Highlight.SAFE));
            return told(
                    judge,
                    wordsFor("mines.loss.safe.", wayOut.hint(), safe.size()),
                    looks,
                    safe.get(0),
                    wayOut::leansOn);
        }
        return told(judge, Message.of(keyOf(finding)), Map.of(opened, Highlight.MINE), opened, cell -> false);
    }

    /** The mines that the reason takes for granted are shown, as in the review. */
    private static Loss told(
            MoveJudge judge, Message reason, Map<Integer, Highlight> looks, int subject, IntPredicate isGranted) {
        MinesGame before = judge.before();
        List<Integer> wrongFlags = judge.wrongFlags();
        CellSource faces = cell -> wrongFlags.contains(cell)
                ? Cell.WRONG_FLAG
                : isGranted.test(cell) && before.cell(cell).mark() != Mark.FLAG ? Cell.MINE : before.cell(cell);
        Idea missed = judge.missed();
        return new Loss(
                wrongFlags.isEmpty()
                        ? reason
                        : Message.of(
                                "site.two-sentences", Message.of("mines.chorded-wrongly", wrongFlags.size()), reason),
                new Excerpt(before.field().grid(), faces, looks),
                subject,
                missed == null && judge.finding() instanceof Finding.KnownMine ? Idea.GUESS : missed);
    }

    /** The arguments are the count of the cells that it decides, and then its numbers. */
    private static Message wordsFor(String family, Hint hint, int cells) {
        if (hint instanceof Hint.Satisfied satisfied) {
            return Message.of(family + "one", cells, satisfied.number().value());
        } else if (hint instanceof Hint.Crowded crowded) {
            return Message.of(family + "one", cells, crowded.number().value());
        } else if (hint instanceof Hint.Contained pair) {
            return Message.of(
                    family + "contained",
                    cells,
                    pair.inner().value(),
                    pair.outer().value());
        } else if (hint instanceof Hint.Overflowing pair) {
            return Message.of(
                    family + "overflowing",
                    cells,
                    pair.larger().value(),
                    pair.smaller().value());
        }
        return Message.of(family + (hint.numbers().isEmpty() ? "counted" : "combined"), cells);
    }

    private static String keyOf(Finding finding) {
        if (finding instanceof Finding.KnownMine) {
            return "mines.loss.known-mine";
        } else if (finding instanceof Finding.Forced forced) {
            return forced.wasPoor() ? "mines.loss.poor-guess" : "mines.loss.guess";
        }
        return finding == Finding.Plain.TOSS
                ? "mines.loss.toss"
                : finding == Finding.Plain.FIRST ? "mines.loss.first" : "mines.hint.too-hard";
    }
}
