package masume.mines.presenter;

import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import masume.mines.presenter.saves.RoundKeeper;
import masume.mines.presenter.saves.SavedRound;
import masume.mines.presenter.table.BoardNames;
import masume.mines.presenter.table.Gesture;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.replay.ReplayPlayer;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/** Plays the round in sight: it alone changes a game. Before every change, it takes up what another tab has saved. */
public final class RoundPresenter {
    private static final int CLICKS_WORTH_KEEPING = 10;

    private final StandingNotice news = new StandingNotice();
    private final Environment page;
    private final MinesView view;
    private final RoundKeeper keeper;
    private final MineLayer layer;
    private final Records records;
    private final Coach coach;
    private final Tutorial tutorial;
    private final Feedback feedback;
    private final GameClock clock;
    private final ReplayPlayer player;
    private final Setting<Boolean> questionMarks;
    private final boolean isNewcomer;
    private SavedRound current;
    private @Nullable TableReplay playback;
    private boolean pausedByDialog;

    RoundPresenter(Environment page, MinesView view, RoundKeeper keeper, MineLayer layer, boolean isNewcomer) {
        this.isNewcomer = isNewcomer;
        this.page = page;
        this.view = view;
        this.keeper = keeper;
        this.layer = layer;
        records = new Records(page);
        coach = new Coach(page, view, layer);
        tutorial = new Tutorial(page, view, isNewcomer);
        feedback = new Feedback(page, view);
        clock = new GameClock(page, view);
        player = new ReplayPlayer(page, view.replayBar(), this::closeReplay);
        questionMarks = page.settings().flag("mines.questions", false);
        current = keeper.leftHere();
        layer.onChange(this::showAround);
        tutorial.onChange(() -> {
            if (!current.state().isOver()) {
                refresh();
            }
        });
    }

    public ReplayPlayer replayPlayer() {
        return player;
    }

    Records records() {
        return records;
    }

    SavedRound current() {
        return current;
    }

    /** While a replay is open, its moment. */
    MinesGame inSight() {
        return playback != null && player.isOpen() ? playback.moment() : current.game();
    }

    void show(SavedRound next) {
        pausedByDialog = false;
        show(next, page.visibility().isHidden() || clock.wasLeftPaused(next.round()));
    }

    private void show(SavedRound next, boolean paused) {
        current = next;

        news.dismiss();
        layer.cancel();
        closePlayer();
        clock.reset(next.round().millis(), paused);
        coach.setShowsOdds(false);
        view.showEnding(null);
        view.table().reset(next.game().field().grid());
        view.showBoard(
                next.round().size(), BoardNames.of(next.round(), page.clock().today()));
        refresh();
        if (next.state().isOver()) {
            records.addDaily(next);
            showEnding(Records.Best.NONE);
        } else if (clock.isPaused()) {
            view.focusResume();
        }
        showAround();
    }

    /** What is stored beside the round in sight. */
    public void showAround() {
        view.showWaiting(keeper.waitingBeside(current));
        view.showNoGuess(layer.avoidsGuesses(current.round()));
        view.showWayOn(Message.of(keeper.isHomeWaiting(current) ? "mines.my-game" : "mines.new-game"));
    }

    /** The clock stands while a dialog covers the board. */
    public void onDialogOpen() {
        view.showRecords(records.overview(current.round().size()));
        if (current.state() == State.PLAY && !clock.isPaused()) {
            pausedByDialog = true;
            stopClock(true);
        }
    }

    public void onDialogClose() {
        if (pausedByDialog) {
            pausedByDialog = false;
            stopClock(false);
        }
    }

    /** If another page has saved a different state of this round's slot, shows that instead, and tells so. */
    boolean tookNewerRound() {
        SavedRound saved = !current.watched() && current.slot().isOutdated() ? SavedRound.from(current.slot()) : null;
        if (saved == null) {
            return false;
        }
        Round newer = saved.round();
        if (newer.encode(0).equals(current.round().encode(0))) {
            clock.reset(Math.max(clock.millis(), newer.millis()), clock.isPaused());
            clock.follow(current.game());
            return false;
        }
        // An untouched board loses nothing by staying, and neither does a slot in which nothing is under way.
        if (current.state() == State.INIT && newer.game().state() != State.PLAY && current.day() == null) {
            return false;
        }
        show(saved, clock.isPaused());
        news.replaceWith(page.notices().showOnPage(Message.of("saves.newer")));
        return true;
    }

    public void on(Gesture gesture, int cell, double time) {
        if (tookNewerRound() || clock.isPaused() || current.state().isOver()) {
            return;
        }
        Round round = current.round();
        Move.Kind kind = meaning(gesture, cell);
        if (current.state() == State.PLAY) {
            play(new Move(kind, cell, Math.max(round.game().millis(), clock.at(time))));
        } else if (kind == Move.Kind.OPEN && round.layout() == null) {
            layer.lay(round, cell, tutorial.teaches(round), () -> on(gesture, cell, time));
        } else if (kind == Move.Kind.OPEN && (!round.isNoGuess() || cell == round.start())) {
            page.embeddingPage().started();
            play(new Move(kind, cell, 0));
        } else if (kind == Move.Kind.OPEN) {
            page.notices().flash(Message.of("mines.start-here"));
        }
    }

    private Move.Kind meaning(Gesture gesture, int cell) {
        if (gesture == Gesture.CHORD
                || (gesture != Gesture.FLAG && current.game().field().isOpen(cell))) {
            return Move.Kind.CHORD;
        }
        if (gesture == Gesture.OPEN || (gesture == Gesture.CLICK && !view.isFlagMode())) {
            return Move.Kind.OPEN;
        }
        return questionMarks.get() ? Move.Kind.FLAG_OR_QUESTION : Move.Kind.FLAG;
    }

    private void play(Move move) {
        if (tutorial.holdsBack(move)) {
            return;
        }
        MinesGame game = current.game();
        int openBefore = game.field().openCells();
        game.apply(move);
        int opened = game.field().openCells() - openBefore;
        feedback.answer(move, game, opened);
        if (coach.showsOdds() && game.state() == State.PLAY) {
            current.round().acceptHelp();
        }
        news.dismiss();
        refresh();
        save();
        tutorial.hear(current.round(), move, opened);
        if (game.state().isOver()) {
            showEnding(records.add(current));
            page.embeddingPage().ended(game.state() == State.WIN, game.field().solvedThreeBv(), game.millis());
            page.updates().offer();
        } else if (game.clicks() == CLICKS_WORTH_KEEPING) {
            page.askToPersist();
        }
    }

    public void togglePause() {
        if (!tookNewerRound() && current.state() == State.PLAY) {
            setPaused(!clock.isPaused());
            clock.rememberPause(current.round());
        }
    }

    void setPaused(boolean pause) {
        if (current.state() != State.PLAY || pause == clock.isPaused()) {
            return;
        }
        stopClock(pause);
        if (pause) {
            view.focusResume();
        } else {
            news.dismiss();
            view.focusBoard();
        }
    }

    private void stopClock(boolean stopped) {
        clock.reset(clock.millis(), stopped);
        clock.follow(current.game());
        if (stopped) {
            save();
        }
    }

    public void skipTutorial() {
        tutorial.end();
        view.focusBoard();
    }

    public void hint() {
        help(false);
    }

    public void nudge() {
        help(true);
    }

    private void help(boolean nudge) {
        if (!tookNewerRound() && !clock.isPaused() && !player.isOpen()) {
            if (current.state() == State.PLAY) {
                acceptHelp();
            }
            coach.hint(current.round(), nudge);
        }
    }

    public void toggleOdds() {
        if (!tookNewerRound() && !current.state().isOver()) {
            coach.setShowsOdds(!coach.showsOdds());
            if (coach.showsOdds() && current.state() == State.PLAY) {
                acceptHelp();
            }
            refresh();
        }
    }

    void acceptHelp() {
        current.round().acceptHelp();
        save();
    }

    public void undo() {
        if (tookNewerRound() || current.state() != State.LOSE) {
            return;
        }
        if (current.watched()) {
            current = keeper.adopt(current);
            keeper.address(current);
        }
        current.round().undo();
        view.showEnding(null);
        refresh();
        save();
        showAround();
        view.focusBoard();
    }

    /** For a link to a replay. The player's own games are played back by their review. */
    void watch() {
        if (current.state().isOver()) {
            playback = new TableReplay(view, current.game());
            coach.clear();
            view.showEnding(null);
            view.showTools(false);
            player.open(current.game().millis(), playback::show);
        }
    }

    public void closeReplay() {
        closePlayer();
        refresh();
        showEnding(Records.Best.NONE);
    }

    private void closePlayer() {
        player.close();
        view.showTools(true);
    }

    void save() {
        // Once a game is stored, nothing else would tell that its player came as a newcomer.
        if (isNewcomer) {
            layer.keepDefault();
            tutorial.keepDefault();
        }
        keeper.save(current, current.state().isOver() ? 0 : clock.millis());
    }

    private void refresh() {
        view.table().show(current.game());
        view.showCounters(current.game());
        coach.refresh(current.round());
        tutorial.refresh(current.round());
        clock.follow(current.game());
    }

    private void showEnding(Records.Best best) {
        view.showEnding(Ending.of(current, best));
        if (current.state() == State.LOSE) {
            coach.review(current.round(), !current.watched());
        }
    }
}
