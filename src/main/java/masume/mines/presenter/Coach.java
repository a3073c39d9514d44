package masume.mines.presenter;

import java.util.ArrayList;
import masume.mines.Game;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.TableView.Highlight;
import masume.mines.solver.Analysis;
import masume.mines.solver.LossReview;
import masume.mines.solver.Position;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Slices;
import masume.page.line.LazyScript;
import masume.page.line.Transport;

/** Puts the solver's findings on the table: hints, the odds, and after a loss, what could have been done. */
final class Coach {
    private final MinesView view;
    private final TableView table;
    private final LazyScript hints;
    private final Slices counting;
    private final MineLayer layer;
    private boolean showsOdds;

    /** Counts the changes of the position, so that a hint that has waited for its script is not given too late. */
    private int changes;

    Coach(Environment page, MinesView view, MineLayer layer, Transport.Opener scripts) {
        this.view = view;
        this.layer = layer;
        table = view.table();
        counting = new Slices(page.clock());
        hints = new LazyScript(page.notices(), scripts, HintTalk.SCRIPT);
        RemoteTable.serve(hints.line(), table);
        hints.line().on(HintTalk.GUESS, fields -> view.offerNoGuess(!layer.avoidsGuesses()));
        hints.line()
                .on(
                        HintTalk.LESSON,
                        fields -> page.address().openBeside(BoardSharing.LEARN + "lesson=" + fields.text()));
    }

    boolean showsOdds() {
        return showsOdds;
    }

    void setShowsOdds(boolean shown) {
        showsOdds = shown;
        view.showOddsSwitch(shown);
    }

    void clear() {
        changes++;
        hints.line().say(HintTalk.CANCEL);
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

    private void showOdds(Position position, Analysis analysis) {
        Message interior = Marks.showOdds(position, analysis, table);
        Message note = analysis.outcome() == Analysis.Outcome.TOO_HARD ? Message.of("mines.hint.too-hard") : interior;
        if (note != null) {
            view.showAdvice(note, null);
        }
    }

    /** A nudge shows only where to look. */
    void hint(Round round, boolean nudge) {
        Game game = round.game();
        if (game.state() == State.PLAY) {
            int asked = changes;
            hints.require(() -> {
                if (asked == changes) {
                    table.clearHighlights();
                    view.showAdvice(Message.of("mines.thinking"), null);
                    int focus = game.move(game.clicks() - 1).cell();
                    hints.line()
                            .say(
                                    HintTalk.ASK,
                                    Position.of(game).picture(),
                                    round.size().mines(),
                                    focus,
                                    nudge);
                }
            });
        } else if (game.state() == State.INIT && round.layout() == null) {
            view.showAdvice(Message.of("mines.first-is-safe"), null);
        }
    }

    void review(Game lost) {
        var review = new LossReview(lost);
        counting.run(review, () -> showReview(lost, review.finding()));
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
