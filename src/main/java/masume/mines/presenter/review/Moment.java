package masume.mines.presenter.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntPredicate;
import masume.core.Figures;
import masume.core.Stages;
import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.review.Finding;
import masume.mines.review.MoveJudge;
import masume.mines.review.Pace;
import masume.mines.review.Review;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.guess.Guesser;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import masume.page.message.Message;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** One move of a review: the position before it on the table, and in words what it was. Its reasons are worked out only now. */
final class Moment {
    private final Review review;
    private final int index;
    private final ReviewView view;
    private final TableView table;
    private final MinesGame before;
    private List<Integer> wrongFlags = List.of();

    /** The index after the last move stands for the end. */
    Moment(Review review, int index, ReviewView view, TableView table) {
        this.review = review;
        this.index = index;
        this.view = view;
        this.table = table;
        before = review.game().rewound(index);
    }

    void show(Slices slices) {
        // The mines of a game that was won would make it look lost.
        draw(cell -> before.state() == State.WIN && before.cell(cell).mine() ? Cell.FLAGGED : before.cell(cell));
        table.clearHighlights();
        table.clearOdds();
        if (index == review.game().clicks()) {
            view.showMove(index, null, Message.of("review.end", Figures.clock(before.millis(), 1)), false);
            view.showVerdict(null, Message.of("review.how"));
            return;
        }
        Finding noted = review.finding(index);
        showGrade(noted);
        boolean pause = review.pace().isPauseBefore(index);
        if (noted instanceof Finding.Plain plain
                && plain != Finding.Plain.SKIPPED
                && !pause
                && move().kind() != Move.Kind.CHORD) {
            tell(noted, wordsFor(plain), null);
            return;
        }
        table.pointAt(move().cell());
        view.showVerdict(null, Message.of("mines.thinking"));
        var stages = new Stages();
        MoveJudge judge = MoveJudge.of(review.game(), index, pause);
        stages.next(judge, () -> explain(judge, stages));
        slices.run(stages, () -> {});
    }

    /** With its grade, but without the reasons, which nobody could read so fast. */
    void showInPassing() {
        draw(before);
        table.clearHighlights();
        table.clearOdds();
        showGrade(review.finding(index));
        view.showVerdict(null, null);
        table.highlight(move().cell(), Highlight.PLAYED);
    }

    private Move move() {
        return review.game().move(index);
    }

    private void showGrade(Finding finding) {
        Message where = Message.of("review.move", index + 1, review.game().clicks(), Figures.clock(move().millis(), 1));
        view.showMove(index, finding.grade(), where, index > 0);
    }

    private void draw(CellSource cells) {
        table.show(cell -> wrongFlags.contains(cell) ? Cell.WRONG_FLAG : cells.cell(cell));
    }

    private void explain(MoveJudge judge, Stages stages) {
        // What an earlier and simpler position has proved holds, even if this one is too hard to count.
        Finding finding =
                review.finding(index).grade() == Finding.Grade.CERTAIN ? review.finding(index) : judge.finding();
        wrongFlags = judge.wrongFlags();
        showGrade(finding);
        draw(before);
        if (finding instanceof Finding.Forced forced) {
            var guesser = new Guesser(judge.analysis());
            stages.next(guesser, () -> tell(finding, explain(forced, guesser.best(), judge.analysis()), judge));
        } else if (finding instanceof Finding.Needless needless) {
            tell(finding, explain(needless, requireNonNull(judge.wayOut()), judge.plainMine()), judge);
        } else if (finding instanceof Finding.KnownMine known) {
            table.highlight(known.cell(), Highlight.MINE);
            tell(finding, Message.of("review.known-mine", whatWasOpened()), judge);
        } else {
            tell(finding, wordsFor((Finding.Plain) finding), judge);
        }
    }

    private static Message wordsFor(Finding.Plain finding) {
        return Message.of("review.finding." + TextInput.keyword(finding));
    }

    private Message whatWasOpened() {
        return Message.of(move().kind() == Move.Kind.CHORD ? "review.chorded-cell" : "review.that-cell");
    }

    private void tell(Finding finding, Message explanation, @Nullable MoveJudge judge) {
        Message words = wrongFlags.isEmpty()
                ? explanation
                : Message.of("site.two-sentences", Message.of("mines.chorded-wrongly", wrongFlags.size()), explanation);
        if (judge != null && review.pace().isPauseBefore(index)) {
            words = Message.of("site.two-sentences", words, explainPause(finding, judge.wayOut()));
        }
        view.showVerdict(Message.of("review.grade." + TextInput.keyword(finding.grade())), words);
        view.offerLesson(judge == null ? null : judge.missed());
        // A plain mine's reason calls it the striped cell.
        if (judge == null || judge.plainMine() == null || move().kind() == Move.Kind.CHORD) {
            table.highlight(move().cell(), Highlight.PLAYED);
        }
        table.pointAt(move().cell());
    }

    private Message explain(Finding.Forced forced, int best, Analysis analysis) {
        int risk = Marks.percent(forced.chance());
        int bestRisk = Marks.percent(analysis.chance(best));
        table.showOdds(forced.cell(), risk);
        table.showOdds(best, bestRisk);
        table.highlight(best, Highlight.GUESS);
        String key = best == forced.cell()
                ? "review.forced-best"
                : risk > bestRisk ? "review.forced" : "review.forced-safer";
        return Message.of(key, risk, bestRisk);
    }

    private Message explain(Finding.Needless needless, WayOut wayOut, @Nullable Reason plainMine) {
        if (plainMine != null) {
            Marks.show(plainMine.hint(), table);
            showSafe(wayOut);
            return Message.of(
                    "review.plain-mine",
                    HintWording.of(plainMine.hint()),
                    wayOut.safe().size(),
                    whatWasOpened());
        }
        Message risk = Message.of("review.had-safe-move");
        if (!Double.isNaN(needless.chance())) {
            int percent = Marks.percent(needless.chance());
            table.showOdds(needless.cell(), percent);
            risk = percent == 100
                    ? Message.of("review.was-mine", whatWasOpened())
                    : Message.of("review.needless", percent);
        }
        return Message.of("site.two-sentences", risk, show(wayOut));
    }

    private Message explainPause(Finding finding, @Nullable WayOut wayOn) {
        Pace pace = review.pace();
        Message pause = Message.of("review.pause", Report.tenths(pace.gapBefore(index)), Report.tenths(pace.usual()));
        return wayOn == null || finding instanceof Finding.Needless
                ? pause
                : Message.of("review.way-on", pause, show(wayOn));
    }

    private void showSafe(WayOut wayOut) {
        for (int cell : wayOut.safe()) {
            table.highlight(cell, Highlight.SAFE);
        }
    }

    /** The mines that the reason takes for granted are shown, unless the player had flagged them. */
    private Message show(WayOut wayOut) {
        IntPredicate isShown = cell -> wayOut.leansOn(cell) && before.cell(cell).mark() != Mark.FLAG;
        draw(cell -> isShown.test(cell) ? Cell.MINE : before.cell(cell));
        Marks.show(wayOut.hint(), table);
        showSafe(wayOut);
        Message reason = HintWording.of(wayOut.hint());
        for (int cell : before.field().grid().cells()) {
            if (isShown.test(cell)) {
                reason = Message.of("site.two-sentences", Message.of("review.known-mines"), reason);
                break;
            }
        }
        return wayOut.hint().verdict() == Hint.Verdict.SAFE
                ? reason
                : Message.of(
                        "site.two-sentences",
                        reason,
                        Message.of("review.then-safe", wayOut.safe().size()));
    }
}
