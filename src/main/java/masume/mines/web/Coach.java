package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.State;
import masume.mines.presenter.HintWording;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Hinter;
import masume.mines.solver.LossReview;
import masume.mines.solver.Position;

/** Puts the solver's findings on the table: hints, the odds, and after a loss, what could have been done. */
final class Coach {
    private final Slices hinting = new Slices();
    private final Slices counting = new Slices();
    private final FieldView view;
    private boolean showsOdds;

    Coach(FieldView view) {
        this.view = view;
    }

    boolean showsOdds() {
        return showsOdds;
    }

    void setShowsOdds(boolean shown) {
        showsOdds = shown;
        Dom.setPressed("odds", shown);
    }

    /** The position has changed, so whatever was said of it no longer holds. */
    void refresh(Game game) {
        hinting.cancel();
        counting.cancel();
        view.unmark("data-hint");
        view.unmark("data-odds");
        Dom.emptied("advice");
        if (showsOdds && game.state() == State.PLAY) {
            var analysis = new Analysis(Position.of(game));
            counting.run(analysis, () -> showOdds(game, analysis));
        }
    }

    private void showOdds(Game game, Analysis analysis) {
        for (int cell : view.grid().cells()) {
            double chance = analysis.chance(cell);
            if (!game.field().isOpen(cell) && chance >= 0) {
                int percent = chance == 0 || chance == 1
                        ? (int) (chance * 100)
                        : Math.max(1, Math.min(99, (int) (chance * 100 + 0.5)));
                view.mark(cell, "data-odds", "" + percent);
            }
        }
        if (analysis.outcome() == Analysis.Outcome.TOO_HARD) {
            Texts.put("advice", "mines.hint.too-hard");
        }
    }

    void hint(Game game) {
        var hinter = Hinter.of(game);
        view.unmark("data-hint");
        Texts.put("advice", "mines.thinking");
        hinting.run(hinter, () -> showHint(hinter.hint()));
    }

    private void showHint(Hint hint) {
        for (int i = 0; i < hint.numbers().size(); i++) {
            view.mark(
                    hint.numbers().get(i), "data-hint", i == 1 && hint.numbers().size() == 2 ? "second" : "number");
        }
        for (int cell : hint.cells()) {
            view.mark(cell, "data-hint", TextInput.keyword(hint.verdict()));
        }
        HintWording.Wording wording = HintWording.of(hint);
        Texts.put("advice", wording.key(), wording.arguments().toArray());
        if (!hint.cells().isEmpty()) {
            pointAt(hint.cells().get(0));
        }
    }

    void showStart(int cell) {
        view.mark(cell, "data-hint", "safe");
        view.setCursor(cell);
        view.reveal(cell);
        Texts.put(
                "advice",
                "mines.start-here",
                view.grid().y(cell) + 1,
                view.grid().x(cell) + 1);
    }

    /** Looks at the position before the fatal click. */
    void review(Game lost) {
        var review = new LossReview(lost);
        hinting.run(review, () -> {
            LossReview.Finding finding = review.finding();
            String key = finding instanceof LossReview.ForcedGuess ? "mines.was-guess" : "mines.hint.too-hard";
            int nearest = FieldView.NOWHERE;
            if (finding instanceof LossReview.SafeMove safe) {
                key = "mines.was-safe";
                nearest = safe.nearest();
                for (int cell : safe.cells()) {
                    view.mark(cell, "data-hint", "safe");
                }
            }
            Grid grid = view.grid();
            Texts.put("advice", key, grid.y(nearest) + 1, grid.x(nearest) + 1);
            Texts.put("verdict", key, grid.y(nearest) + 1, grid.x(nearest) + 1);
        });
    }

    /** The eye finds the highlight. A screen reader is told the place, and the cursor waits there. */
    private void pointAt(int cell) {
        boolean onBoard = Dom.document().querySelector("#board :focus") != null;
        view.setCursor(cell);
        if (onBoard) {
            view.focus(cell);
        }
        view.reveal(cell);
        Texts.append(
                Dom.append(Dom.byId("advice"), "span", "unseen"),
                "mines.place",
                view.grid().y(cell) + 1,
                view.grid().x(cell) + 1);
    }
}
