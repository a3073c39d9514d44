package masume.page.time;

import org.jspecify.annotations.Nullable;

/** One timeout that can be set again or cancelled. */
public final class Timer {
    private final Clock clock;
    private @Nullable Runnable cancel;

    public Timer(Clock clock) {
        this.clock = clock;
    }

    public void after(int millis, Runnable action) {
        cancel();
        cancel = clock.after(millis, () -> {
            cancel = null;
            action.run();
        });
    }

    public void cancel() {
        if (cancel != null) {
            cancel.run();
            cancel = null;
        }
    }

    public boolean isPending() {
        return cancel != null;
    }
}
