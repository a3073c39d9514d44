package masume.mines.presenter;

import masume.mines.MinesGame;
import masume.mines.Round;
import masume.mines.State;
import masume.page.Environment;
import masume.page.storage.Settings;
import masume.page.time.Stopwatch;
import masume.page.time.Timer;

/** A round's clock and its pause. A pause that the player asked for outlasts a reload; one from hiding the tab does not. */
final class GameClock {
    private static final String LEFT_PAUSED = "mines.paused";

    private final Settings settings;
    private final MinesView view;
    private final Stopwatch stopwatch;
    private final Timer nextSecond;
    private boolean paused;

    GameClock(Environment page, MinesView view) {
        this.settings = page.settings();
        this.view = view;
        stopwatch = new Stopwatch(page.clock());
        nextSecond = new Timer(page.clock());
    }

    int millis() {
        return stopwatch.millis();
    }

    int at(double time) {
        return stopwatch.at(time);
    }

    boolean isPaused() {
        return paused;
    }

    void reset(int millis, boolean pause) {
        stopwatch.reset(millis);
        paused = pause;
    }

    /** Runs or stands, as the game's state and the pause demand. */
    void follow(MinesGame game) {
        paused &= game.state() == State.PLAY;
        view.showPaused(paused);
        if (game.state() == State.PLAY && !paused) {
            stopwatch.start();
            nextSecond.after(1000 - millis() % 1000, () -> follow(game));
        } else {
            nextSecond.cancel();
            stopwatch.reset(game.state() == State.PLAY ? millis() : game.millis());
        }
        view.showTime(millis());
    }

    void rememberPause(Round round) {
        settings.save(LEFT_PAUSED, 1, paused ? fingerprint(round) : "");
    }

    boolean wasLeftPaused(Round round) {
        return round.game().state() == State.PLAY
                && fingerprint(round).equals(settings.load(LEFT_PAUSED, text -> text));
    }

    /** Tells this round, as it stands, from the others that are saved. */
    private static String fingerprint(Round round) {
        return "" + round.encode(0).hashCode();
    }
}
