package masume.page.time;

import masume.core.Work;

/** Runs long work a few milliseconds at a time, so that the page stays alive. New work replaces the old. */
public final class Slices {
    private static final int SLICE_MILLIS = 10;

    private final Clock clock;
    private final Timer timer;

    public Slices(Clock clock) {
        this.clock = clock;
        this.timer = new Timer(clock);
    }

    /** Most work fits in the first slice, and is done before this returns. */
    public void run(Work work, Runnable done) {
        run(work, () -> {}, done);
    }

    public void run(Work work, Runnable betweenSlices, Runnable done) {
        timer.cancel();
        double deadline = clock.now() + SLICE_MILLIS;
        while (work.step()) {
            if (clock.now() > deadline) {
                betweenSlices.run();
                timer.after(0, () -> run(work, betweenSlices, done));
                return;
            }
        }
        done.run();
    }

    public void cancel() {
        timer.cancel();
    }
}
