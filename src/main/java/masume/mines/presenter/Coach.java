package masume.mines.presenter;

import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.TableView.Highlight;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.Hinter;
import masume.mines.solver.LossReview;
import masume.mines.solver.Position;
import masume.page.Clock;
import masume.page.Message;
import masume.page.Slices;

/** Puts the solver's findings on the table: hints, the odds, and after a loss, what could have been done. */
final class Coach {
    private final MinesView view;
    private final TableView table;
    private final Slices hinting;
    private final Slices counting;
    private boolean showsOdds;

    Coach(Clock clock, MinesView view) {
        this.view = view;
        table = view.table();
        hinting = new Slices(clock);
        counting = new Slices(clock);
    }

    boolean showsOdds() {
        return showsOdds;
    }

    void setShowsOdds(boolean shown) {
        showsOdds = shown;
        view.showOddsSwitch(shown);
    }

    void clear() {
        hinting.cancel();
        counting.cancel();
        table.clearHighlights();
        table.clearOdds();
        view.showAdvice(null, null);
    }

    /** The position has changed, so whatever was said of it no longer holds. */
    void refresh(Round round) {
        clear();
        State state = round.game().state();
        if (state == State.INIT && round.layout() != null) {
            showWhereToBegin(round);
        } else if (state == State.PLAY && showsOdds) {
            Position position = Position.of(round.game());
            var analysis = new Analysis(position);
            counting.run(analysis, () -> showOdds(position, analysis));
        }
    }

    /** Such a board looks like any new one, but its mines do not make way for the first click. */
    private void showWhereToBegin(Round round) {
        int cell = round.isNoGuess() ? round.start() : round.begunAt();
        if (cell == Round.NO_START) {
            view.showAdvice(Message.of("mines.first-is-blind"), null);
            return;
        }
        table.highlight(cell, Highlight.SAFE);
        table.pointAt(cell);
        view.showAdvice(
                round.isNoGuess()
                        ? startOf(round)
                        : BoardNames.place(
                                "mines.begun-here", round.game().field().grid(), cell),
                null);
    }

    static Message startOf(Round round) {
        return BoardNames.place("mines.start-here", round.game().field().grid(), round.start());
    }

    /** Only what is certain reads 0 or 100. */
    private void showOdds(Position position, Analysis analysis) {
        for (int cell : position.grid().cells()) {
            double chance = analysis.chance(cell);
            if (!position.isOpen(cell) && chance >= 0) {
                int percent = (int) (chance * 100 + 0.5);
                table.showOdds(cell, chance == 0 || chance == 1 ? percent : Math.max(1, Math.min(99, percent)));
            }
        }
        if (analysis.outcome() == Analysis.Outcome.TOO_HARD) {
            view.showAdvice(Message.of("mines.hint.too-hard"), null);
        }
    }

    void hint(Round round) {
        if (round.game().state() == State.PLAY) {
            Hinter hinter = Hinter.of(round.game());
            table.clearHighlights();
            view.showAdvice(Message.of("mines.thinking"), null);
            hinting.run(
                    hinter, () -> showHint(hinter.hint(), round.game().field().grid()));
        } else if (round.game().state() == State.INIT && round.layout() == null) {
            view.showAdvice(Message.of("mines.first-is-safe"), null);
        }
    }

    private void showHint(Hint hint, Grid grid) {
        CellList numbers = hint.numbers();
        for (int i = 0; i < numbers.size(); i++) {
            table.highlight(numbers.get(i), i == 1 && numbers.size() == 2 ? Highlight.SECOND : Highlight.NUMBER);
        }
        Hint.Verdict verdict = hint.verdict();
        for (int cell : hint.cells()) {
            table.highlight(
                    cell,
                    verdict == Hint.Verdict.SAFE
                            ? Highlight.SAFE
                            : verdict == Hint.Verdict.MINE ? Highlight.MINE : Highlight.GUESS);
        }
        Message place = null;
        if (!hint.cells().isEmpty()) {
            table.pointAt(hint.cells().get(0));
            place = BoardNames.place("mines.place", grid, hint.cells().get(0));
        }
        view.showAdvice(HintWording.of(hint), place);
    }

    void review(Game lost) {
        var review = new LossReview(lost);
        hinting.run(review, () -> {
            LossReview.Finding finding = review.finding();
            Message verdict =
                    Message.of(finding instanceof LossReview.ForcedGuess ? "mines.was-guess" : "mines.hint.too-hard");
            if (finding instanceof LossReview.SafeMove safe) {
                verdict = BoardNames.place("mines.was-safe", lost.field().grid(), safe.nearest());
                for (int cell : safe.cells()) {
                    table.highlight(cell, Highlight.SAFE);
                }
            }
            view.showAdvice(verdict, null);
            view.showVerdict(verdict);
        });
    }
}
