package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.mines.Game;
import masume.mines.Grid;
import masume.mines.State;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Hinter;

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
            var analysis = new Analysis(game);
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
        if (!analysis.isComplete()) {
            Texts.put("advice", "mines.hint.too-hard");
        }
    }

    void hint(Game game) {
        var hinter = new Hinter(game);
        view.unmark("data-hint");
        Texts.put("advice", "mines.thinking");
        hinting.run(hinter, () -> showHint(hinter.hint()));
    }

    private void showHint(Hint hint) {
        Hint.Reason reason = hint.reason();
        for (int i = 0; i < hint.numbers().length; i++) {
            view.mark(hint.numbers()[i], "data-hint", i == 1 && hint.numbers().length == 2 ? "second" : "number");
        }
        for (int cell : hint.cells()) {
            view.mark(cell, "data-hint", reason == Hint.Reason.GUESS ? "guess" : reason.findsMines() ? "mine" : "safe");
        }
        String key = "mines.hint." + TextInput.keyword(reason);
        Texts.put("advice", key, hint.figure(0), hint.figure(1), hint.figure(2), hint.figure(3), hint.cells().length);
        if (hint.cells().length > 0) {
            pointAt(hint.cells()[0]);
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
        Game before = lost.rewound(lost.clicks() - 1);
        var analysis = new Analysis(before);
        hinting.run(analysis, () -> {
            int fatal = lost.move(before.clicks()).cell();
            int nearest = FieldView.NOWHERE;
            Grid grid = view.grid();
            for (int cell : grid.cells()) {
                if (!before.field().isOpen(cell) && analysis.isSafe(cell)) {
                    view.mark(cell, "data-hint", "safe");
                    nearest =
                            nearest < 0 || grid.distance(cell, fatal) < grid.distance(nearest, fatal) ? cell : nearest;
                }
            }
            String key =
                    nearest >= 0 ? "mines.was-safe" : analysis.isComplete() ? "mines.was-guess" : "mines.hint.too-hard";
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
