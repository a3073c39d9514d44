package masume.mines.web;

import masume.browser.Timer;
import masume.core.Work;
import org.teavm.jso.browser.Performance;

/** Runs the solver's work a few milliseconds at a time, so that the page stays alive. New work replaces the old. */
final class Slices {
    private static final int SLICE_MILLIS = 10;

    private final Timer timer = new Timer();

    /** Most work fits in the first slice, and is done before this returns. */
    void run(Work work, Runnable done) {
        timer.cancel();
        double deadline = Performance.now() + SLICE_MILLIS;
        while (work.step()) {
            if (Performance.now() > deadline) {
                timer.after(0, () -> run(work, done));
                return;
            }
        }
        done.run();
    }

    void cancel() {
        timer.cancel();
    }
}
