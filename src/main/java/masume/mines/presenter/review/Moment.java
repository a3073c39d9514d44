package masume.mines.presenter.review;

import java.util.function.IntPredicate;
import masume.core.Figures;
import masume.core.Stages;
import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.review.Finding;
import masume.mines.review.Pace;
import masume.mines.review.Review;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.guess.Guesser;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import masume.page.message.Message;
import masume.page.time.Slices;

/** One move of a review: the position before it on the table, and in words what it was. */
final class Moment {
    private final Review review;
    private final int index;
    private final ReviewView view;
    private final TableView table;
    private final MinesGame before;

    /** The index after the last move stands for the end. */
    Moment(Review review, int index, ReviewView view, TableView table) {
        this.review = review;
        this.index = index;
        this.view = view;
        this.table = table;
        before = review.game().rewound(index);
    }

    /** The best of a forced guess is worked out now. */
    void show(Slices slices) {
        // The mines of a game that was won would make it look lost.
        table.show(cell -> before.state() == State.WIN && before.cell(cell).mine() ? Cell.FLAGGED : before.cell(cell));
        table.clearHighlights();
        table.clearOdds();
        if (index == review.game().clicks()) {
            view.showMove(index, null, Message.of("review.end", Figures.clock(before.millis(), 1)), false);
            view.showVerdict(null, Message.of("review.how"));
            return;
        }
        Move move = review.game().move(index);
        Finding finding = review.finding(index);
        Message where = Message.of("review.move", index + 1, review.game().clicks(), Figures.clock(move.millis(), 1));
        view.showMove(index, finding.grade(), where, index > 0);
        if (!(finding instanceof Finding.Forced forced)) {
            tell(move, finding, explain(finding));
            return;
        }
        tell(move, finding, Message.of("mines.thinking"));
        var stages = new Stages();
        var analysis = new Analysis(Position.of(before));
        stages.next(analysis, () -> {
            var guesser = new Guesser(analysis);
            stages.next(guesser, () -> tell(move, finding, explain(forced, guesser.best(), analysis)));
        });
        slices.run(stages, () -> {});
    }

    private void tell(Move move, Finding finding, Message explanation) {
        Message words = explanation;
        if (review.pace().isPauseBefore(index)) {
            words = Message.of("site.two-sentences", words, explainPause(finding));
        }
        view.showVerdict(Message.of("review.grade." + TextInput.keyword(finding.grade())), words);
        view.offerLesson(review.missedAt(index));
        // A plain mine's reason calls it the striped cell.
        if (!(finding instanceof Finding.Needless needless
                && needless.plainMine() != null
                && needless.cell() == move.cell())) {
            table.highlight(move.cell(), Highlight.PLAYED);
        }
        table.pointAt(move.cell());
    }

    private Message explain(Finding finding) {
        if (finding instanceof Finding.Needless needless) {
            return explain(needless);
        }
        return Message.of("review.finding." + TextInput.keyword((Finding.Plain) finding));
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

    private Message explain(Finding.Needless needless) {
        Reason plainMine = needless.plainMine();
        if (plainMine != null) {
            Marks.show(plainMine.hint(), table);
            showSafe(needless.wayOut());
            return Message.of(
                    "review.plain-mine",
                    HintWording.of(plainMine.hint()),
                    needless.wayOut().safe().size());
        }
        int risk = Marks.percent(needless.chance());
        table.showOdds(needless.cell(), risk);
        return Message.of(
                "site.two-sentences",
                Message.of(risk == 100 ? "review.was-mine" : "review.needless", risk),
                show(needless.wayOut()));
    }

    private Message explainPause(Finding finding) {
        Pace pace = review.pace();
        Message pause = Message.of("review.pause", Report.tenths(pace.gapBefore(index)), Report.tenths(pace.usual()));
        WayOut wayOn = review.wayOn(index);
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
        table.show(cell -> isShown.test(cell) ? Cell.MINE : before.cell(cell));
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
