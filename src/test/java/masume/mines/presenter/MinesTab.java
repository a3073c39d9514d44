package masume.mines.presenter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import masume.mines.presenter.table.Excerpt;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.mines.solver.Position;
import masume.page.FakeBrowser;
import masume.page.FakeReplayBar;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;
import masume.page.tab.ShareRequest;

/** The Minesweeper page in a fake browser. It cheats: it looks under the cells to win or lose on demand. */
public final class MinesTab extends TableTab implements MinesView {
    public final FakeReplayBar replayBar = new FakeReplayBar();
    public final MinesPresenter presenter;
    public MinesGame game;
    public List<WaitingGame> waiting;
    public Ending ending;
    public String boardName;
    public String wayOn;
    public String advice;
    public String place;
    public String lesson;
    public Runnable openLesson;
    public String verdict;
    public String theme;
    public Excerpt excerpt;
    public boolean offersNoGuess;
    public boolean noGuess;
    public List<String> pointerKeys;
    public Tutorial.Prompt tutorial;
    public final List<Tone> tones = new ArrayList<>();
    public boolean flagMode;
    public boolean paused;
    public int millis;

    private Records.Overview records;

    public MinesTab(FakeBrowser browser, String path) {
        super(browser, path);
        presenter = new MinesPresenter(environment, this);
        act(presenter::open);
    }

    public MinesTab reload() {
        return new MinesTab(browser, closeForReload());
    }

    public MinesTab press(Consumer<MinesPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    public MinesTab paste(String text) {
        return press(page -> page.sharing().open(new byte[0], text));
    }

    public MinesTab start(Level level) {
        return press(page -> page.choose(level.size()));
    }

    public MinesTab click(int x, int y) {
        return gesture(Gesture.CLICK, game.field().grid().cell(x, y));
    }

    public MinesTab gesture(Gesture gesture, int cell) {
        turnTo();
        browser.pass(100);
        act(() -> presenter.rounds().on(gesture, cell, environment.clock().now()));
        return this;
    }

    /** Opens so many safe cells, the first at the marked start if there is one. */
    public MinesTab play(int clicks) {
        turnTo();
        for (int i = 0; i < clicks && !game.state().isOver(); i++) {
            Round round = presenter.rounds().current().round();
            boolean atStart = game.state() == State.INIT && round.isNoGuess();
            gesture(
                    Gesture.CLICK,
                    atStart
                            ? round.start()
                            : round.layout() == null ? game.field().grid().cell(4, 4) : covered(false));
        }
        return this;
    }

    public MinesTab win() {
        return play(10_000);
    }

    public MinesTab lose() {
        play(game.state() == State.INIT ? 1 : 0);
        if (tutorial != null) {
            press(page -> page.rounds().skipTutorial());
        }
        return game.state().isOver() ? this : gesture(Gesture.CLICK, covered(true));
    }

    private int covered(boolean mine) {
        Layout layout = presenter.rounds().current().round().layout();
        return IntStream.of(layout.grid().cells())
                .filter(cell -> !game.field().isOpen(cell) && layout.isMine(cell) == mine)
                .findFirst()
                .orElseThrow();
    }

    /** Presses Hint twice, for the whole reason. */
    public MinesTab explain() {
        return press(page -> page.rounds().hint()).press(page -> page.rounds().hint());
    }

    /** The board as it is seen, a line for each row. */
    public String board() {
        return Position.of(game).picture();
    }

    public List<String> waitingNames() {
        return waiting.stream().map(it -> words(it.name())).toList();
    }

    /** Goes back to the game that is offered unasked. */
    public MinesTab goBack() {
        turnTo();
        String slot = waiting.stream()
                .filter(WaitingGame::upFront)
                .findFirst()
                .orElseThrow()
                .slot();
        press(page -> page.goBackTo(slot));

        return this;
    }

    public Records.Overview records() {
        act(presenter.rounds()::onDialogOpen);
        act(presenter.rounds()::onDialogClose);
        return records;
    }

    /** A link that the page gives out, from the site's top. */
    public String link(Consumer<BoardSharing> button) {
        act(() -> button.accept(presenter.sharing()));
        return copiedLink();
    }

    /** Even of a daily, whose own button shares only the result. */
    public String replayLink() {
        return "mines/#replay=" + presenter.rounds().current().round().encode(0);
    }

    /** Watches the finished game, and presses Share there. */
    public ShareRequest shareMoment() {
        act(presenter.rounds()::watch);
        act(presenter.sharing()::shareMoment);
        return shared;
    }

    @Override
    public void reset(Grid grid) {}

    @Override
    public void show(CellSource shown) {
        game = (MinesGame) shown;
    }

    @Override
    public void pointAt(int cell) {}

    @Override
    public TableView table() {
        return this;
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public boolean isFlagMode() {
        return flagMode;
    }

    @Override
    public void useStyle(String chosen, boolean large, boolean quietEnding) {
        theme = chosen;
    }

    @Override
    public void showBoard(Size size, Message name) {
        flagMode = false;
        boardName = words(name);
    }

    @Override
    public void showWayOn(Message label) {
        wayOn = words(label);
    }

    @Override
    public void showCounters(MinesGame shown) {}

    @Override
    public void showTime(int shown) {
        millis = shown;
    }

    @Override
    public void showPaused(boolean now) {
        paused = now;
    }

    @Override
    public void showTools(boolean shown) {}

    @Override
    public void showOddsSwitch(boolean on) {}

    @Override
    public void showAdvice(Message text, Message where) {
        advice = words(text);
        place = words(where);
        lesson = null;
    }

    @Override
    public void offerLesson(Message label, Runnable open) {
        lesson = words(label);
        openLesson = open;
    }

    @Override
    public void showEnding(Ending shown) {
        ending = shown;
        verdict = shown == null ? "" : words(shown.verdict());
    }

    @Override
    public void showVerdict(Message text, Excerpt shown) {
        verdict = words(text);
        excerpt = shown;
    }

    @Override
    public void offerNoGuess(boolean offered) {
        offersNoGuess = offered;
    }

    @Override
    public void play(Tone tone) {
        tones.add(tone);
    }

    @Override
    public void rippleFrom(int cell) {}

    @Override
    public void showWaiting(List<WaitingGame> games) {
        waiting = games;
    }

    @Override
    public void showRecords(Records.Overview overview) {
        records = overview;
    }

    @Override
    public void closeDialogs() {}

    @Override
    public void focusBoard() {}

    @Override
    public void focusResume() {}

    @Override
    public void showNoGuess(boolean on) {
        noGuess = on;
    }

    @Override
    public void showTutorial(Tutorial.Prompt prompt) {
        tutorial = prompt;
    }

    @Override
    public void showPointerKeys(String open, String flag) {
        pointerKeys = List.of(open, flag);
    }
}
