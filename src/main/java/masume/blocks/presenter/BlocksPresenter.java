package masume.blocks.presenter;

import masume.blocks.Game;
import masume.blocks.play.Controller;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.presenter.BlocksView.Focus;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.controls.ActionRouter;
import masume.blocks.presenter.controls.PlayerInput;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Countdown;
import masume.blocks.presenter.saves.BlocksSaves;
import masume.blocks.presenter.saves.GameKeeper;
import masume.blocks.presenter.saves.NextGame;
import masume.blocks.presenter.saves.PersonalBests;
import masume.blocks.presenter.saves.SavedRun;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.time.Stopwatch;
import org.jspecify.annotations.Nullable;

/** Leads from screen to screen, and from game to game. */
public final class BlocksPresenter {

    private final Environment page;
    private final BlocksView view;
    private final BlocksSaves format;
    private final Preferences preferences;
    private final NextGame next;
    private final GameKeeper keeper;
    private final PersonalBests bests;
    private final Stage stage;
    private final ReplayPlayer player;
    private final Stopwatch clock;
    private final ActionRouter router;
    private final LongWork opening;
    private final ReplayViewer viewer;
    private final Countdown countdown;
    private SavedRun game;
    private Controller controller;
    private boolean endedAsBest;

    public BlocksPresenter(Environment page, BlocksView view) {
        this.page = page;
        this.view = view;
        format = new BlocksSaves(page.clock());
        preferences = new Preferences(page.settings(), this::usePreferences);
        next = new NextGame(page, this::onChoice);
        keeper = new GameKeeper(page, next, format);
        bests = new PersonalBests(page, format);
        player = new ReplayPlayer(page, view.replayBar(), this::closeReplay);
        clock = new Stopwatch(page.clock());
        opening = new LongWork(page);

        game = keeper.unplayed();
        controller = new Controller(game.run(), preferences.handling(), 0);
        stage = new Stage(page, view, preferences, game.run(), this::advance);
        router = new ActionRouter(new BlocksScreens(this, stage));
        countdown = new Countdown(page.clock(), view::showBeat);
        viewer = new ReplayViewer(page, player, opening, stage, this::pause, first -> {
            present(first);
            setScreen(Screen.REPLAY);
        });
    }

    public void open() {
        clock.start();
        usePreferences();
        page.visibility().onFocusChange(focused -> {
            if (!focused) {
                pause();
            }
        });
        page.visibility().onHidden(() -> {
            pause();
            view.setAudible(false);
        });
        page.store().onOutsideChange(this::followOtherTabs);
        page.address().onFragmentChange(viewer::openLinked);
        showPaused(keeper.leftHere());
        viewer.openLinked();
    }

    public ReplayPlayer replayPlayer() {
        return player;
    }

    public PlayerInput input() {
        return router;
    }

    /** The game's controller, brought up to the time of an input. */
    Controller controllerAt(double time) {
        controller.advanceTo(clock.at(time));
        return controller;
    }

    void continueOrStart() {
        if (keeper.hasUnfinished()) {
            continueUnfinished();
        } else {
            start();
        }
    }

    public void start() {
        load(keeper.begin(game, this::goBackTo));
        play();
        page.embeddingPage().started();
    }

    /** Another game of the mode in sight. If one is waiting there, as after someone else's replay, the menu offers it. */
    public void playAgain() {
        pause();
        if (tookNewerGame()) {
            return;
        }
        next.follow(stage.run().game().setup().mode());
        if (stage.screen() == Screen.OVER ? keeper.hasUnfinished() : keeper.wouldReplaceAnother(game)) {
            toMenu();
        } else {
            start();
        }
    }

    public void continueUnfinished() {
        showPaused(keeper.unfinished());
    }

    /** Opens a waiting game, paused. */
    public void goBackTo(String slot) {
        pause();
        page.parameters().dropFragment();
        showPaused(keeper.bringBack(slot, stage.isInGame() ? game.slot().name() : ""));
    }

    public void resume() {
        if (stage.screen() == Screen.PAUSED && !tookNewerGame()) {
            play();
        }
    }

    public void pause() {
        if (!stage.isRunning()) {
            return;
        }
        controller.advanceTo(clock.millis());
        controller.pause();
        if (game.game().isOver()) {
            end();
        } else {
            view.setAudible(false);
            keeper.savePaused(game);
            setScreen(Screen.PAUSED);
        }
    }

    public void togglePause() {
        if (stage.screen() == Screen.PAUSED) {
            resume();
        } else if (player.isOpen()) {
            player.toggle();
        } else {
            pause();
        }
    }

    /** The game is over, or the player says so. */
    public void end() {
        if (!stage.isInGame() || tookNewerGame()) {
            return;
        }
        Game ended = game.game();
        keeper.end(game);
        showEnding(game.setsRecords() && bests.add(game.run()));

        page.embeddingPage()
                .ended(ended.phase() == Game.Phase.FINISHED, ended.tally().score(), ended.millis());
        page.updates().offer();
    }

    public void toMenu() {
        opening.cancel();
        showMenu();
        page.takeUpdate();
        view.focus(keeper.hasUnfinished() ? Focus.CONTINUE : Focus.START);
    }

    public void watch() {
        watchAndReturn(stage.run().replay());
    }

    /** Given the name that a row of the records has for its replay. */
    public void watchBest(String name) {
        Replay replay = bests.replay(name);
        if (replay != null) {
            watchAndReturn(replay);
        }
    }

    private void watchAndReturn(Replay replay) {
        Run inSight = stage.run();
        String slot = game.slot().name();
        boolean best = endedAsBest;
        Runnable back = stage.screen() == Screen.REPLAY
                ? viewer.wayBack()
                : stage.screen() == Screen.OVER
                        ? () -> showResult(inSight, best)
                        : stage.isInGame() ? () -> goBackTo(slot) : this::toMenu;
        viewer.watch(replay, back);
    }

    /** Leads to a race against the sprint in sight. */
    public void race() {
        viewer.takeTo("../versus/index.html#race=");
    }

    public void review() {
        viewer.takeTo("../coach/index.html#replay=");
    }

    public void practise() {
        viewer.practise();
    }

    public void shareMoment() {
        viewer.share();
    }

    public void share() {
        viewer.shareResult(format.title(stage.run().game().setup()));
    }

    /** A link's replay ends in what its moves add up to, and any other where it was opened. */
    public void closeReplay() {
        stage.run().listen(event -> {});
        page.parameters().dropFragment();
        Runnable back = viewer.wayBack();
        if (back == null) {
            showResult(viewer.end(), false);
        } else {
            back.run();
        }
    }

    private void showResult(Run ended, boolean isBest) {
        present(ended);
        next.follow(ended.game().setup().mode());
        showEnding(isBest);
    }

    public void redraw() {
        stage.redraw();
    }

    /** A control beside the field has been used, and must not keep the keys. */
    public void refocus() {
        if (stage.isRunning()) {
            view.focus(Focus.FIELD);
        }
    }

    /** If another page has saved this game since, shows that state instead, and tells so. */
    private boolean tookNewerGame() {
        boolean outdated = stage.isInGame() && game.slot().isOutdated();
        if (outdated) {
            view.setAudible(false);
            showPaused(keeper.newer(game));
        }
        return outdated;
    }

    /** A hidden page catches up when it is shown: replaying a long game on each of another tab's saves would slow that. */
    private void followOtherTabs() {
        if (page.visibility().isHidden() || tookNewerGame()) {
            return;
        }
        if (stage.screen() == Screen.READY) {
            showMenu();
        } else {
            showAround();
        }
    }

    private void usePreferences() {
        view.use(preferences);
        stage.redraw();
    }

    private void onChoice() {
        if (stage.screen() == Screen.READY) {
            showMenu();
        } else if (stage.isInGame()) {
            keeper.mark(game);
        }
    }

    private void load(SavedRun loaded) {
        game = loaded;
        controller = new Controller(game.run(), preferences.handling(), clock.millis());
        present(game.run());
        keeper.mark(game);
    }

    private void present(Run run) {
        stage.present(
                run, format.title(run.game().setup()), bests.paceFor(run.game().setup()));
    }

    private void showMenu() {
        load(keeper.unplayed());
        setScreen(Screen.READY);
    }

    private void showPaused(@Nullable SavedRun saved) {
        opening.cancel();
        if (saved != null) {
            opening.run(Message.of("site.opening"), Message.of("saves.not-opened"), saved.loading(), () -> {
                next.follow(saved.game().setup().mode());
                load(saved);
                controller.pause();
                setScreen(Screen.PAUSED);
            });
        }
        if (saved == null || !saved.equals(game)) {
            showMenu();
        }
    }

    private void play() {
        opening.cancel();
        keeper.dismissNews();
        view.setAudible(true);
        if (game.game().millis() == 0 && game.game().setup().mode().isAgainstClock() && preferences.countsDown()) {
            controller.pause();
            setScreen(Screen.COUNTDOWN);
            countdown.start(0, () -> {
                go();
                router.charge(controller, page.clock().now());
            });
        } else {
            go();
        }
        view.focus(Focus.FIELD);
    }

    private void go() {
        controller.resume(preferences.handling(), clock.millis());
        router.handOver(controller);
        setScreen(Screen.PLAYING);
    }

    private void advance() {
        controller.advanceTo(clock.millis());
        if (game.game().isOver()) {
            end();
        } else if (game.isSaveDue() && !tookNewerGame()) {
            keeper.save(game);
        }
    }

    private void showEnding(boolean isBest) {
        endedAsBest = isBest;
        GameSummary ending = GameSummary.of(stage.run(), isBest);
        view.showEnding(ending);
        page.notices().announce(Message.of("site.two-sentences", ending.headline(), ending.result()));
        setScreen(Screen.OVER);
        view.focus(Focus.AGAIN);
    }

    private void setScreen(Screen screen) {
        countdown.cancel();
        if (screen != Screen.REPLAY) {
            player.close();
        }
        stage.setScreen(screen);
        showAround();
    }

    /** What is stored beside the game in sight. None of it shows during play, which must not wait for it. */
    private void showAround() {
        if (!stage.isRunning()) {
            boolean onMenu = stage.screen() == Screen.READY;

            view.offerToContinue(keeper.hasUnfinished());
            view.showWaiting(keeper.waitingBeside(
                    onMenu || stage.isInGame() ? game.slot().name() : ""));
            view.showBests(bests.of(stage.run().game().setup()));
        }
    }
}
