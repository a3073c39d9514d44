package masume.mines.presenter;

import java.util.ArrayList;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.TableView.Highlight;
import masume.mines.solver.Analysis;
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
    private final MineLayer layer;
    private boolean showsOdds;

    Coach(Clock clock, MinesView view, MineLayer layer) {
        this.view = view;
        this.layer = layer;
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
        view.offerNoGuess(false);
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
                Message.of(round.isNoGuess() ? "mines.start-here" : "mines.begun-here"),
                BoardNames.place(round.game().field().grid(), cell));
    }

    /** The cells that touch no open one all have the same chance. Unless that is certain, one of them shows it for all. */
    private void showOdds(Position position, Analysis analysis) {
        var interior = new ArrayList<Integer>();
        for (int cell : position.grid().cells()) {
            double chance = position.isOpen(cell) ? -1 : analysis.chance(cell);
            if (chance > 0 && chance < 1 && !touchesOpen(position, cell)) {
                interior.add(cell);
            } else if (chance >= 0) {
                table.showOdds(cell, Marks.percent(chance));
            }
        }
        if (!interior.isEmpty()) {
            int cell = interior.get(interior.size() / 2);
            table.showOdds(cell, Marks.percent(analysis.chance(cell)));
            view.showAdvice(Message.of("mines.interior", Marks.percent(analysis.chance(cell))), null);
        }
        if (analysis.outcome() == Analysis.Outcome.TOO_HARD) {
            view.showAdvice(Message.of("mines.hint.too-hard"), null);
        }
    }

    private static boolean touchesOpen(Position position, int cell) {
        for (int offset : position.grid().around()) {
            if (position.isOpen(cell + offset)) {
                return true;
            }
        }
        return false;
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
        Marks.show(hint, table);
        view.showAdvice(
                HintWording.of(hint),
                hint.cells().isEmpty()
                        ? null
                        : BoardNames.place(grid, hint.cells().get(0)));
        view.offerNoGuess(hint.verdict() == Hint.Verdict.GUESS && !layer.avoidsGuesses());
        // Last, because the words may take room from the board.
        if (!hint.cells().isEmpty()) {
            table.pointAt(hint.cells().get(0));
        }
    }

    void review(Game lost) {
        var review = new LossReview(lost);
        hinting.run(review, () -> showReview(lost, review.finding()));
    }

    private void showReview(Game lost, LossReview.Finding finding) {
        int fatal = lost.move(lost.clicks() - 1).cell();
        boolean forced = finding instanceof LossReview.ForcedGuess;
        Message verdict = Message.of(forced ? "mines.was-guess" : "mines.hint.too-hard");
        var excerpt = new Excerpt(lost.rewound(lost.clicks() - 1), fatal, fatal, new ArrayList<>());
        if (finding instanceof LossReview.SafeMove safe) {
            verdict = Message.of("mines.was-safe");
            excerpt = new Excerpt(excerpt.before(), safe.nearest(), fatal, safe.cells());
            for (int cell : safe.cells()) {
                table.highlight(cell, Highlight.SAFE);
            }
        }
        view.showAdvice(verdict, BoardNames.place(lost.field().grid(), excerpt.middle()));
        view.showVerdict(verdict, excerpt);
        view.offerNoGuess(forced && !layer.avoidsGuesses());
    }
}
