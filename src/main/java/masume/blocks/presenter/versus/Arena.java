package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import masume.blocks.Game;
import masume.blocks.play.Controller;
import masume.blocks.play.Run;
import masume.blocks.presenter.controls.ActionRouter;
import masume.blocks.presenter.controls.PlayerInput;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Countdown;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Contest;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.page.Environment;
import masume.page.replay.ReplayPlayer;
import masume.page.time.FrameLoop;
import org.jspecify.annotations.Nullable;

/** The screen and the contest in sight, and the clock by which the player's game runs. */
final class Arena {

    private final Environment page;
    private final VersusView view;
    private final Preferences preferences;
    private final ActionRouter router;
    private final Supplier<Opponent> opponent;
    private final ReplayPlayer player;
    private final ContestEffects contestEffects;
    private final Countdown countdown;
    private final FrameLoop loop;
    private Screen screen = Screen.READY;
    private Contest contest = new MatchRound(0);
    private Side own = Side.FIRST;
    private @Nullable Controller controller;

    /** When the game's millisecond 0 was, had it never stood still. */
    private double origin;

    private int millis;
    private double shownAt;

    Arena(
            Environment page,
            VersusView view,
            Preferences preferences,
            ActionRouter router,
            Supplier<Opponent> opponent) {
        this.page = page;
        this.view = view;
        this.preferences = preferences;
        this.router = router;
        this.opponent = opponent;
        player = new ReplayPlayer(page, view.replayBar(), () -> opponent.get().show());
        loop = new FrameLoop(page.clock(), this::frame);
        contestEffects = new ContestEffects(page, view, contest, loop::request);
        countdown = new Countdown(page.clock(), view::showBeat);
    }

    Screen screen() {
        return screen;
    }

    ReplayPlayer player() {
        return player;
    }

    Game ownGame() {
        return contest.run(own).game();
    }

    /** A game is being played, or is about to be. */
    boolean isRunning() {
        return screen == Screen.PLAYING || screen == Screen.COUNTDOWN;
    }

    /** A button that is pressed now was meant for the game. */
    boolean hasJustEnded() {
        return screen == Screen.OVER && page.clock().now() - shownAt < PlayerInput.ENDING_MILLIS;
    }

    void present(Contest next, Side side, Matchup matchup) {
        if (next != contest || side != own) {
            contest = next;
            own = side;
            contestEffects.follow(next, side);
        }
        view.showMatchup(matchup);
    }

    /** The player's game goes on after the beats, the first of which can be made longer. */
    void countIn(int extraMillis) {
        Run run = contest.run(own);
        view.setAudible(true);
        setScreen(Screen.COUNTDOWN);
        countdown.start(extraMillis, () -> {
            millis = run.game().millis();
            origin = page.clock().now() - millis;
            controller = new Controller(run, preferences.handling(), millis);
            setScreen(Screen.PLAYING);
            router.handOver(controller);
            router.charge(controller, page.clock().now());
        });
    }

    /** Where the other side lags too far behind, the clock waits for it. */
    Controller controllerAt(double time) {
        origin = Math.max(origin, page.clock().now() - contest.limit(own));
        millis = Math.max(millis, (int) (Math.min(time, page.clock().now()) - origin));
        requireNonNull(controller).advanceTo(millis);
        return controller;
    }

    /** Nothing moves from now on. */
    void show(Screen next, Card card) {
        if (next == Screen.OVER && isRunning()) {
            contestEffects.end();
            page.notices().announce(card.headline());
        } else if (next != Screen.OVER) {
            view.setAudible(false);
        }
        view.showCard(card);
        setScreen(next);
    }

    void setScreen(Screen next) {
        countdown.cancel();
        if (next != Screen.REPLAY) {
            player.close();
        }
        shownAt = next == screen ? shownAt : page.clock().now();
        screen = next;
        contestEffects.setHeard(next == Screen.PLAYING);
        view.showScreen(next);
        redraw();
    }

    void redraw() {
        loop.request();
    }

    /** Draws at once, for the replay player, which has its own frames. */
    void draw() {
        contestEffects.draw();
    }

    private void frame() {
        if (screen == Screen.PLAYING) {
            controllerAt(page.clock().now());
            opponent.get().follow(millis);
        }
        contestEffects.draw();
        if (screen == Screen.PLAYING || contestEffects.isMoving()) {
            loop.request();
        }
    }
}
