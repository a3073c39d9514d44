package masume.blocks.presenter;

import masume.page.Clock;
import masume.page.Timer;

/** The beats before a game against the clock. */
final class Countdown {
    private static final int BEATS = 3;
    private static final int BEAT_MILLIS = 500;

    private final Timer timer;
    private final BlocksView view;

    Countdown(Clock clock, BlocksView view) {
        this.timer = new Timer(clock);
        this.view = view;
    }

    void start(Runnable go) {
        beat(BEATS, go);
    }

    void cancel() {
        timer.cancel();
    }

    private void beat(int left, Runnable go) {
        view.showBeat(left);
        if (left == 0) {
            go.run();
        } else {
            timer.after(BEAT_MILLIS, () -> beat(left - 1, go));
        }
    }
}
