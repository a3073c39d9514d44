package masume.mines.web;

import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.Host;
import masume.browser.Keys;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Presence;
import masume.browser.Setting;
import masume.browser.Stopwatch;
import masume.browser.Store;
import masume.browser.Texts;
import masume.browser.Timer;
import masume.browser.Updates;
import masume.mines.Game;
import masume.mines.Move;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Standing;
import masume.mines.State;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The only class that changes a game: it turns gestures into moves, and hands the result to the views and the store. */
public final class MinesPage {
    /** A pause that the player asked for outlasts a reload. One that came from hiding the tab does not. */
    private static final String LEFT_PAUSED = "mines.paused";

    private final FieldView view = new FieldView();
    private final Dashboard dashboard = new Dashboard();
    private final Coach coach = new Coach(view);
    private final Ending ending = new Ending(this::focusBoard);
    private final ReplayView replay = new ReplayView(view, dashboard, this::closeReplay);
    private final Dealer dealer = new Dealer(this::onNoGuessSwitch);
    private final Setting questionMarks = new Setting("mines.questions");
    private final Stopwatch clock = new Stopwatch();
    private final Timer nextSecond = new Timer();
    private Round round = dealer.first();
    private boolean paused;

    /** A round from a link has a place of its own in the store, so that it erases nothing. */
    private boolean borrowed;

    public static void main(String[] args) {
        Page.start(() -> new MinesPage().open());
    }

    private void open() {
        Dialogs.start();
        new MouseInput(view, this::onGesture);
        new TouchInput(view, this::onGesture);
        KeyInput.connect(view, this::onGesture);
        new Exchange(() -> round, this::begin, this::acceptHelp);
        BoardChooser.connect(size -> begin(dealer.next(size, false)), this::playDaily);
        Dom.onClick("new-game", this::newGame);
        Dom.onClick("again", this::newGame);
        Dom.onClick("retry", () -> begin(borrowed ? round.again() : dealer.again(round)));
        Dom.onClick("undo", this::undo);
        Dom.onClick("watch", this::watch);
        Dom.onClick("copy-result", () -> Clipboard.copy(Ending.dailyResult(round)));
        Dom.onClick("hint", this::hint);
        Dom.onClick("odds", this::toggleOdds);
        Dom.onClick("pause", this::togglePause);
        Dom.onClick("resume", this::togglePause);
        Dom.on(Window.current(), "keydown", this::onKey);
        Dom.on(Window.current(), "hashchange", event -> openLink());
        Dialogs.onOpen(() -> RecordsView.show(round.size()));
        Presence.onHidden(() -> setPaused(true));
        Texts.onChange(() -> {
            view.forget();
            view.show(round.game());
        });
        load(round);
        recallEnding();
        openLink();
        setPaused(Presence.isHidden() || fingerprint().equals(Setting.load(LEFT_PAUSED, text -> text)));
    }

    private void onKey(KeyboardEvent event) {
        if (!Keys.isForGame(event) || event.isRepeat()) {
            return;
        }
        // Letters act only from the game, where they cannot be mistaken for dictation or a screen reader's own keys.
        boolean onBoard = Dom.target(event, "#body, .bar") != null;
        String key = Keys.name(event);
        if (key.equals("f2")) {
            event.preventDefault();
            newGame();
        } else if (key.equals("escape")) {
            ending.dismiss();
        } else if (key.equals("h") && onBoard) {
            hint();
        } else if (key.equals("p") && onBoard) {
            togglePause();
        }
    }

    private void onGesture(Gesture gesture, int cell, @Nullable Event event) {
        Game game = round.game();
        if (paused || replay.isOpen() || game.state().isOver()) {
            return;
        }
        Move.Kind kind = meaning(gesture, cell);
        if (game.state() == State.PLAY) {
            play(new Move(kind, cell, Math.max(game.millis(), event == null ? clock.millis() : clock.at(event))));
        } else if (kind == Move.Kind.OPEN && round.layout() == null) {
            dealer.lay(round, cell, () -> play(new Move(kind, cell, 0)));
        } else if (kind == Move.Kind.OPEN && (!round.isNoGuess() || cell == round.start())) {
            play(new Move(kind, cell, 0));
        } else if (kind == Move.Kind.OPEN) {
            Notices.flash(
                    "mines.start-here",
                    view.grid().y(round.start()) + 1,
                    view.grid().x(round.start()) + 1);
        }
    }

    private Move.Kind meaning(Gesture gesture, int cell) {
        if (gesture == Gesture.CHORD
                || (gesture == Gesture.CLICK && round.game().field().isOpen(cell))) {
            return Move.Kind.CHORD;
        }
        if (gesture == Gesture.CLICK && !dashboard.isFlagMode()) {
            return Move.Kind.OPEN;
        }
        return questionMarks.isOn() ? Move.Kind.FLAG_OR_QUESTION : Move.Kind.FLAG;
    }

    private void play(Move move) {
        Game game = round.game();
        int openBefore = game.field().openCells();
        if (game.state() == State.INIT) {
            Host.started();
        }
        game.apply(move);
        refresh();
        save();
        if (game.state().isOver()) {
            finish();
        } else {
            int opened = game.field().openCells() - openBefore;
            Notices.announce(
                    CellView.describe(game.cell(move.cell())) + (opened > 1 ? Texts.get("mines.opened", opened) : ""));
        }
    }

    private void finish() {
        Game game = round.game();
        boolean won = game.state() == State.WIN;
        boolean isBest = false;
        if (round.setsRecords()) {
            String category = Standing.category(round.size(), round.isNoGuess());
            isBest = won && game.millis() < new Standing(Store.results("mines").in(category)).bestMillis();
            Store.addResult("mines", category, Standing.figures(game));
        }
        showEnding(isBest);
        Host.ended(won, game.field().solvedThreeBv(), game.millis());
        Updates.offer();
    }

    private void showEnding(boolean isBest) {
        ending.show(round, isBest);
        if (round.game().state() == State.LOSE) {
            coach.review(round.game());
        }
    }

    private void newGame() {
        begin(dealer.next(round.size(), true));
    }

    private void playDaily() {
        save();
        begin(dealer.daily());
        recallEnding();
    }

    private void recallEnding() {
        if (round.game().state().isOver()) {
            showEnding(false);
        }
    }

    private void begin(Round next) {
        boolean wasEnding = ending.isShown();
        borrowed = false;
        Page.dropFragment();
        load(next);
        save();
        Updates.take();
        if (wasEnding) {
            focusBoard();
        }
    }

    private void load(Round next) {
        round = next;
        paused = false;
        dealer.cancel();
        replay.close();
        ending.hide();
        clock.reset(next.millis());
        coach.setShowsOdds(false);
        dashboard.useOpenMode();
        view.reset(next.game().field().grid());
        BoardChooser.show(next);
        refresh();
    }

    private void refresh() {
        Game game = round.game();
        view.show(game);
        dashboard.show(game);
        coach.refresh(game);
        if (game.state() == State.INIT && round.isNoGuess()) {
            coach.showStart(round.start());
        }
        runClock();
    }

    private void runClock() {
        Game game = round.game();
        dashboard.showPaused(paused);
        if (game.state() == State.PLAY && !paused && !replay.isOpen()) {
            clock.start();
            nextSecond.after(1000 - clock.millis() % 1000, this::runClock);
        } else {
            nextSecond.cancel();
            clock.reset(game.state() == State.PLAY ? clock.millis() : game.millis());
        }
        dashboard.showTime(clock.millis());
    }

    private void togglePause() {
        setPaused(!paused);
        Setting.save(LEFT_PAUSED, paused ? fingerprint() : "");
    }

    /** Tells this round, as it stands, from the others that are saved. */
    private String fingerprint() {
        return "" + round.encode(0).hashCode();
    }

    private void setPaused(boolean pause) {
        if (round.game().state() != State.PLAY || replay.isOpen() || pause == paused) {
            return;
        }
        paused = pause;
        runClock();
        save();
        if (!pause) {
            focusBoard();
        } else if (Dom.hasFocus() && !Dialogs.isOpen()) {
            Dom.focus(Dom.byId("resume"));
        }
    }

    private void hint() {
        State state = round.game().state();
        if (state == State.PLAY && !paused && !replay.isOpen()) {
            acceptHelp();
            coach.hint(round.game());
        } else if (state == State.INIT && !round.isNoGuess()) {
            Texts.put("advice", round.layout() == null ? "mines.first-is-safe" : "mines.first-is-blind");
        }
    }

    private void toggleOdds() {
        coach.setShowsOdds(!coach.showsOdds());
        if (coach.showsOdds()) {
            acceptHelp();
        }
        refresh();
    }

    private void acceptHelp() {
        round.acceptHelp();
        save();
    }

    private void undo() {
        round.undo();
        ending.hide();
        refresh();
        save();
        focusBoard();
    }

    private void onNoGuessSwitch() {
        if (round.game().state() == State.PLAY || round.origin() instanceof Origin.Daily) {
            Notices.flash("mines.from-next-game");
        } else {
            newGame();
        }
    }

    private void openLink() {
        Round board = Exchange.linked("board");
        Round played = Exchange.linked("replay");
        Round linked = played != null ? played : board;
        if (linked == null) {
            return;
        }
        save();
        borrowed = true;
        if (played != null && played.game().state().isOver()) {
            load(played);
            watch();
        } else {
            load(dealer.borrowed(linked));
        }
    }

    private void watch() {
        ending.hide();
        Dom.emptied("advice");
        replay.open(round.game());
    }

    private void closeReplay() {
        replay.close();
        refresh();
        showEnding(false);
    }

    private void save() {
        if (borrowed) {
            dealer.saveBorrowed(round, clock.millis());
        } else {
            dealer.save(round, clock.millis());
        }
    }

    private void focusBoard() {
        view.focus(view.cursor());
    }
}
