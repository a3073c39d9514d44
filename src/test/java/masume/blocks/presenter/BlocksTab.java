package masume.blocks.presenter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.play.OnePieceBot;
import masume.blocks.presenter.BlocksView.Focus;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.KeyBindings;
import masume.blocks.presenter.controls.KeyboardPlayer;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.presenter.saves.PersonalBests;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.FakeReplayBar;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;

/** The falling-block page in a fake browser. */
public final class BlocksTab extends FakePage implements BlocksView {
    public final FakeReplayBar replayBar = new FakeReplayBar();
    public final List<String> calledOut = new ArrayList<>();
    public final BlocksPresenter presenter;
    public final KeyBindings keys;
    public final KeyboardPlayer keyboard;
    public Screen screen;
    public Game game;
    public String title;
    public List<String> advice;
    public PersonalBests.Table bests;
    public List<WaitingGame> waiting;
    public GameSummary ending;
    public Focus focus;
    public boolean offersToContinue;
    public boolean audible;
    public Effects effects;
    public Integer pace;
    public Preferences preferences;
    public final List<Integer> beats = new ArrayList<>();

    /** Told of the game each time that play stops for a pause. */
    public Consumer<Game> onPause = paused -> {};

    public BlocksTab(FakeBrowser browser, String path) {
        super(browser, path);
        calm = true;
        presenter = new BlocksPresenter(environment, this);
        keys = new KeyBindings(environment);
        keyboard = new KeyboardPlayer(environment, keys, presenter.input());
        act(presenter::open);
    }

    public BlocksTab reload() {
        return new BlocksTab(browser, closeForReload());
    }

    public BlocksTab press(Consumer<BlocksPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    /** Starts, and waits for any countdown. */
    public BlocksTab start() {
        return press(BlocksPresenter::start).afterCountdown();
    }

    public BlocksTab afterCountdown() {
        while (screen == Screen.COUNTDOWN) {
            browser.pass(1);
        }
        return this;
    }

    public BlocksTab enter() {
        return press(page -> page.input().proceed()).afterCountdown();
    }

    public BlocksTab pause() {
        return press(BlocksPresenter::pause);
    }

    public BlocksTab resume() {
        return press(BlocksPresenter::resume).afterCountdown();
    }

    /** Taps each key, with a frame before and after it. */
    public BlocksTab tap(Action... actions) {
        for (Action action : actions) {
            turnTo();
            browser.pass(20);
            presenter.input().press(action, environment.clock().now());
            presenter.input().release(action, environment.clock().now());
            browser.pass(20);
        }
        return this;
    }

    public double now() {
        return environment.clock().now();
    }

    /** Lets the bot place so many pieces, or as many as the game has room for. */
    public BlocksTab play(int count) {
        Game played = game;
        var bot = new OnePieceBot(played);
        int goal = pieces() + count;
        while (game == played && pieces() < goal && (screen == Screen.PLAYING || screen == Screen.CLEARING)) {
            if (played.phase() == Game.Phase.FALLING) {
                tap(Action.valueOf(bot.nextCommand().name()));
            } else {
                browser.pass(100);
            }
        }
        return this;
    }

    public BlocksTab topOut() {
        while (screen != Screen.OVER) {
            tap(Action.HARD_DROP);
        }
        return this;
    }

    public int pieces() {
        return game.tally().pieces();
    }

    public List<String> waitingNames() {
        return waiting.stream().map(it -> words(it.name())).toList();
    }

    /** Goes back to the game that is offered unasked. */
    public BlocksTab goBack() {
        turnTo();
        String slot = waiting.stream()
                .filter(WaitingGame::upFront)
                .findFirst()
                .orElseThrow()
                .slot();
        return press(page -> page.goBackTo(slot));
    }

    /** From the site's top. */
    public String sharedLink() {
        return press(BlocksPresenter::share).copiedLink();
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public void use(Preferences chosen) {
        preferences = chosen;
    }

    @Override
    public void showMode(Mode mode, Message name) {
        title = words(name);
    }

    @Override
    public void draw(Screen next, Game shown, Game demo, Effects dressing) {
        effects = dressing;
        if (next == Screen.PAUSED && shown == game && (screen == Screen.PLAYING || screen == Screen.CLEARING)) {
            onPause.accept(shown);
        }
        screen = next;
        game = shown;
    }

    @Override
    public void showBeat(int left) {
        beats.add(left);
    }

    @Override
    public void showPace(Integer behind) {
        pace = behind;
    }

    @Override
    public void sound(GameEvent event, Game shown) {
        // As the page does, so that an event without a jingle fails here.
        Jingles.of(event, shown);
    }

    @Override
    public void setAudible(boolean now) {
        audible = now;
    }

    @Override
    public void showCallouts(List<Message> names, boolean feat) {
        names.forEach(name -> calledOut.add(words(name)));
    }

    @Override
    public void showAdvice(List<Message> strokes) {
        advice = strokes.stream().map(this::words).toList();
    }

    @Override
    public void showBests(PersonalBests.Table table) {
        bests = table;
    }

    @Override
    public void offerToContinue(boolean offered) {
        offersToContinue = offered;
    }

    @Override
    public void showWaiting(List<WaitingGame> games) {
        waiting = games;
    }

    @Override
    public void showEnding(GameSummary shown) {
        ending = shown;
    }

    @Override
    public void focus(Focus target) {
        focus = target;
    }
}
