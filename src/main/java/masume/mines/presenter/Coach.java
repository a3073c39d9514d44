package masume.mines.presenter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.MinesGame;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.saves.MistakeKeeper;
import masume.mines.presenter.table.BoardNames;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Loss;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.review.Finding;
import masume.mines.review.MoveJudge;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Hinter;
import masume.mines.solver.hint.Idea;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** Puts the solver's findings on the table: hints, the odds, and after a loss, what could have been done. */
final class Coach {
    private final MinesView view;
    private final TableView table;
    private final Environment page;
    private final Slices hinting;
    private final Slices counting;
    private final MineLayer layer;
    private boolean showsOdds;

    /** In this position. */
    private boolean hasShownWhere;

    Coach(Environment page, MinesView view, MineLayer layer) {
        this.page = page;
        this.view = view;
        this.layer = layer;
        table = view.table();
        hinting = new Slices(page.clock());
        counting = new Slices(page.clock());
    }

    boolean showsOdds() {
        return showsOdds;
    }

    void setShowsOdds(boolean shown) {
        showsOdds = shown;
        view.showOddsSwitch(shown);
    }

    void clear() {
        hasShownWhere = false;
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

    private void showOdds(Position position, Analysis analysis) {
        Message interior = Marks.showOdds(position, analysis, table);
        Message note = analysis.outcome() == Analysis.Outcome.TOO_HARD ? Message.of("mines.hint.too-hard") : interior;
        if (note != null) {
            view.showAdvice(note, null);
        }
    }

    /** The first hint in a position shows where to look, and the next says why. A nudge never says why. */
    void hint(Round round, boolean nudge) {
        MinesGame game = round.game();
        if (game.state() == State.PLAY) {
            boolean explains = hasShownWhere && !nudge;
            hasShownWhere = true;
            table.clearHighlights();
            view.showAdvice(Message.of("mines.thinking"), null);
            Position position = Position.of(game);
            var hinter = new Hinter(position, game.move(game.clicks() - 1).cell());
            hinting.run(hinter, () -> {
                Hint hint = hinter.hint();
                boolean hasReason = hint.verdict() == Hint.Verdict.SAFE || hint.verdict() == Hint.Verdict.MINE;
                if (nudge) {
                    showWhere(hint, position, HintWording.ofNudge(hint));
                } else if (hasReason && !explains) {
                    showWhere(hint, position, Message.of("mines.hint.again", HintWording.ofNudge(hint)));
                } else {
                    showWhy(hint, hinter.idea(), round);
                }
            });
        } else if (game.state() == State.INIT && round.layout() == null) {
            view.showAdvice(Message.of("mines.first-is-safe"), null);
        }
    }

    private void showWhere(Hint hint, Position position, Message words) {
        var numbers = new ArrayList<Integer>(hint.numbers());
        if (hint instanceof Hint.WrongFlag) {
            int flag = hint.cells().get(0);
            for (int offset : position.grid().around()) {
                if (position.isOpen(flag + offset)) {
                    numbers.add(flag + offset);
                }
            }
        }
        numbers.forEach(number -> table.highlight(number, Highlight.NUMBER));
        advise(words, numbers, position.grid());
        pointAtFirst(numbers);
    }

    private void showWhy(Hint hint, @Nullable Idea idea, Round round) {
        Marks.show(hint, table);
        if (hint.verdict() == Hint.Verdict.GUESS) {
            view.offerNoGuess(!layer.avoidsGuesses(round));
        }
        advise(HintWording.of(hint), hint.cells(), round.game().field().grid());
        if (idea != null) {
            offerLesson(idea, page.address()::openBeside);
        }
        // Last, because the words may take room from the board.
        pointAtFirst(hint.cells());
    }

    private void advise(Message words, List<Integer> cells, Grid grid) {
        view.showAdvice(words, cells.isEmpty() ? null : BoardNames.place(grid, cells.get(0)));
    }

    private void pointAtFirst(List<Integer> cells) {
        if (!cells.isEmpty()) {
            table.pointAt(cells.get(0));
        }
    }

    /** Of a lost game. A needless guess in the player's own comes back as a puzzle. */
    void review(Round round, boolean isOwn) {
        MinesGame lost = round.game();
        int last = lost.clicks() - 1;
        MoveJudge judge = MoveJudge.of(lost, last, false);
        counting.run(judge, () -> {
            showLoss(judge, round, lost.move(last).cell());
            if (isOwn && judge.showsMissedStep()) {
                new MistakeKeeper(page).keep(lost, List.of(last));
            }
        });
    }

    private void showLoss(MoveJudge judge, Round round, int clicked) {
        Loss loss = Loss.of(judge, clicked);
        // The table shows its mines by now, and stripes would hide them.
        loss.excerpt().looks().forEach((cell, look) -> {
            if (look != Highlight.MINE) {
                table.highlight(cell, look);
            }
        });
        view.showAdvice(loss.sentence(), BoardNames.place(loss.excerpt().grid(), loss.subject()));
        view.showVerdict(loss.sentence(), loss.excerpt());
        Idea lesson = loss.lesson();
        if (lesson != null) {
            offerLesson(lesson, page.address()::visit);
        } else {
            view.offerNoGuess(judge.finding().grade() == Finding.Grade.FORCED && !layer.avoidsGuesses(round));
        }
    }

    private void offerLesson(Idea idea, Consumer<String> open) {
        view.offerLesson(
                HintWording.lessonOf(idea),
                () -> open.accept(BoardSharing.LEARN + "lesson=" + TextInput.keyword(idea)));
    }
}
