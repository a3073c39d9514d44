package masume.blocks.web;

import static java.util.Objects.requireNonNull;

import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Goal;
import masume.blocks.Mode;
import masume.blocks.play.Controller;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.FrameLoop;
import masume.browser.Host;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Presence;
import masume.browser.ReplayBar;
import masume.browser.Stopwatch;
import masume.browser.Texts;
import masume.browser.Timer;
import masume.browser.Updates;
import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The only class that changes a game: inputs go to its controller, and its state and events to views and sound. */
public final class BlocksPage implements Inputs {
    private static final int AUTOSAVE_MILLIS = 5000;

    /** Keys that are still being hammered when the game ends must not press "Play again". */
    private static final int ENDING_GRACE_MILLIS = 600;

    private enum Screen {
        READY,
        PLAYING,
        PAUSED,
        OVER,
        REPLAY
    }

    private final FrameLoop loop = new FrameLoop(this::frame);
    private final Stopwatch clock = new Stopwatch();
    private final Timer grace = new Timer();
    private final Choices choices = new Choices(this::onChoice);
    private final FieldView view = new FieldView(loop::request);
    private final Panels panels = new Panels();
    private final Sound sound = new Sound();
    private final Demo demo = new Demo(loop::request);
    private final ReplayBar replayBar = new ReplayBar(this::showMoment, this::closeReplay);
    private Controller controller = controllerOf(new Run(choices.newSetup()));
    private Replay.@Nullable Playback playback;
    private Run shown = controller.run();
    private Screen screen = Screen.READY;
    private int savedAt;

    public static void main(String[] args) {
        Page.start(() -> new BlocksPage().open());
    }

    private void open() {
        clock.start();
        Dialogs.start();
        Keyboard.connect(this);
        new TouchControls(this);
        new Gamepads(this);
        Dom.onClick("start", this::start);
        Dom.onClick("again", this::playAgain);
        Dom.onClick("restart", this::start);
        Dom.onClick("resume", this::resume);
        Dom.onClick("continue", this::resumeUnfinished);
        Dom.onClick("pause", () -> {
            if (uses(Action.PAUSE)) {
                press(Action.PAUSE, null);
            }
        });
        Dom.onClick("give-up", this::end);
        Dom.onClick("menu", this::toMenu);
        Dom.onClick("to-menu", this::toMenu);
        Dom.onClick("watch", () -> watch(shown.replay()));
        Dom.onClick(
                "share",
                () -> Clipboard.copy(
                        Page.address() + "#replay=" + shown.replay().encode()));
        for (HTMLElement mute : Dom.all(".tools input")) {
            Dom.on(mute, "change", event -> focusField());
        }
        Texts.onChange(this::focusField);
        Dialogs.onOpen(this::pause);
        for (HTMLElement dialog : Dom.all("dialog")) {
            Dom.on(dialog, "close", event -> Dom.focus(Dom.byId("resume")));
        }
        Presence.onBlur(this::pause);
        Presence.onHidden(() -> {
            pause();
            sound.silence();
        });
        Dom.on(Window.current(), "hashchange", event -> openSharedReplay());
        showMenu();
        resumeUnfinished();
        openSharedReplay();
    }

    @Override
    public boolean uses(Action action) {
        Command command = action.command();
        boolean inGame = screen == Screen.PLAYING || screen == Screen.PAUSED;
        if (command != null) {
            return (inGame || grace.isPending()) && shown.game().allows(command);
        }
        return action == Action.PAUSE
                ? inGame || screen == Screen.REPLAY
                : screen == Screen.OVER || (inGame && shown.game().setup().mode() != Mode.CLASSIC);
    }

    @Override
    public void press(Action action, @Nullable Event event) {
        Command command = action.command();
        if (command != null) {
            if (screen == Screen.PLAYING) {
                catchUp(event).press(command);
            }
        } else if (action == Action.RESTART) {
            if (screen == Screen.OVER) {
                playAgain();
            } else if (uses(action)) {
                start();
            }
        } else {
            switch (screen) {
                case PLAYING -> pause();
                case PAUSED -> resume();
                case REPLAY -> replayBar.toggle();
                case READY -> startOrContinue();
                case OVER -> playAgain();
            }
        }
    }

    @Override
    public boolean proceed() {
        boolean waiting = screen != Screen.PLAYING && !grace.isPending();
        if (waiting) {
            press(Action.PAUSE, null);
        }
        return waiting;
    }

    @Override
    public void release(Action action, @Nullable Event event) {
        Command command = action.command();
        if (command != null && screen == Screen.PLAYING) {
            catchUp(event).release(command);
        }
    }

    private Controller catchUp(@Nullable Event event) {
        controller.advanceTo(event == null ? clock.millis() : clock.at(event));
        return controller;
    }

    private Controller controllerOf(Run run) {
        return new Controller(run, choices.wish(), clock.millis());
    }

    private void load(Run run) {
        shown = run;
        controller = controllerOf(run);
        savedAt = run.game().millis();
        run.listen(this::onEvent);
        panels.showMode(run.game().setup().mode());
    }

    private void onChoice() {
        if (screen == Screen.READY) {
            showMenu();
        }
    }

    private void toMenu() {
        showMenu();
        Updates.take();
        Dom.focus(Dom.byId(choices.unfinished() == null ? "start" : "continue"));
    }

    private void showMenu() {
        load(new Run(choices.newSetup()));
        Bests.show(shown.game().setup());
        panels.offerToContinue(choices.unfinished() != null);
        setScreen(Screen.READY);
    }

    private void resumeUnfinished() {
        Replay unfinished = choices.unfinished();
        if (unfinished != null) {
            load(unfinished.toEnd());
            controller.pause();
            setScreen(Screen.PAUSED);
        }
    }

    private void startOrContinue() {
        resumeUnfinished();
        if (screen == Screen.READY) {
            start();
        }
    }

    private void start() {
        load(new Run(choices.newSetup()));
        resume();
        Host.started();
    }

    /** After someone else's replay, a game of one's own may be waiting. The menu offers it. */
    private void playAgain() {
        if (choices.unfinished() == null) {
            start();
        } else {
            toMenu();
        }
    }

    private void resume() {
        controller.resume(choices.wish(), clock.millis());
        sound.start();
        setScreen(Screen.PLAYING);
        focusField();
    }

    private void focusField() {
        if (screen == Screen.PLAYING) {
            Dom.focus(Dom.byId("well"));
        }
    }

    private void pause() {
        if (screen != Screen.PLAYING) {
            return;
        }
        catchUp(null).pause();
        if (shown.game().isOver()) {
            end();
        } else {
            sound.silence();
            choices.save(shown);
            setScreen(Screen.PAUSED);
        }
    }

    private void onEvent(GameEvent event) {
        if (screen == Screen.PLAYING) {
            sound.play(event, shown.game());
        }
        if (event instanceof GameEvent.Locked lock) {
            panels.onLock(lock, shown);
            if (lock.rows() > 0) {
                view.glow(shown.game());
            }
        }
    }

    private void end() {
        Game game = shown.game();
        choices.forget(shown);
        panels.showEnding(shown, choices.setsRecords(game.setup()) && Bests.add(game));
        Bests.show(game.setup());
        setScreen(Screen.OVER);
        grace.after(ENDING_GRACE_MILLIS, () -> {
            if (screen == Screen.OVER && Dom.hasFocus() && !Dialogs.isOpen()) {
                Dom.focus(Dom.byId("again"));
            }
        });
        Host.ended(game.phase() == Game.Phase.FINISHED, game.tally().score(), game.millis());
        Updates.offer();
    }

    private void openSharedReplay() {
        String link = Page.fragment("replay");
        try {
            if (link != null) {
                watch(Replay.decode(link));
            }
        } catch (Refusal cause) {
            Notices.refuse("site.bad-link", cause);
        }
    }

    private void watch(Replay replay) {
        pause();
        playback = replay.new Playback();
        panels.showMode(replay.setup().mode());
        setScreen(Screen.REPLAY);
        replayBar.open(replay.millis());
    }

    private void showMoment(int millis) {
        shown = requireNonNull(playback).at(millis);
        shown.listen(this::onEvent);
        draw();
    }

    /** The end screen of a replay shows what its moves add up to. */
    private void closeReplay() {
        shown.listen(event -> {});
        showMoment(Goal.LONGEST_MILLIS);
        panels.clearCallouts();
        panels.showEnding(shown, false);
        Page.dropFragment();
        choices.follow(shown.game().setup().mode());
        Bests.show(choices.newSetup());
        setScreen(Screen.OVER);
    }

    private void setScreen(Screen next) {
        screen = next;
        if (next != Screen.REPLAY) {
            replayBar.close();
        }
        draw();
        loop.request();
    }

    private void frame() {
        if (screen == Screen.PLAYING) {
            Game game = catchUp(null).run().game();
            sound.keepMusicGoing();
            if (game.isOver()) {
                end();
            } else if (game.millis() - savedAt > AUTOSAVE_MILLIS + game.millis() / 100) {
                savedAt = game.millis();
                choices.save(shown);
            }
        }
        draw();
        if (screen == Screen.PLAYING || (screen == Screen.READY && demo.isRunning())) {
            loop.request();
        }
    }

    private void draw() {
        Game game = shown.game();
        boolean clearing = screen == Screen.PLAYING && game.phase() == Game.Phase.CLEARING;
        Page.setState(clearing ? "clearing" : TextInput.keyword(screen));
        if (screen != Screen.READY) {
            view.drawField(game);
        } else if (demo.isRunning()) {
            view.drawField(demo.advance());
        } else {
            view.drawEmpty();
        }
        view.drawPreviews(screen == Screen.READY ? null : game);
        panels.showFigures(game);
    }
}
