package masume.blocks.presenter.effects;

import java.util.function.IntConsumer;
import masume.page.time.Clock;
import masume.page.time.Timer;

/** The beats before a game against the clock, or against someone. */
public final class Countdown {
    private static final int BEATS = 3;
    private static final int BEAT_MILLIS = 500;

    private final Timer timer;
    private final IntConsumer showBeat;

    /** The callback is told how many beats are left. At zero, play begins. */
    public Countdown(Clock clock, IntConsumer showBeat) {
        this.timer = new Timer(clock);
        this.showBeat = showBeat;
    }

    /** The first beat can be made longer or shorter, so that two pages end together. */
    public void start(int extraMillis, Runnable go) {
        beat(BEATS, BEAT_MILLIS + extraMillis, go);
    }

    public void cancel() {
        timer.cancel();
    }

    private void beat(int left, int millis, Runnable go) {
        showBeat.accept(left);
        if (left == 0) {
            go.run();
        } else {
            timer.after(millis, () -> beat(left - 1, BEAT_MILLIS, go));
        }
    }
}
