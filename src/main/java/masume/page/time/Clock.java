package masume.page.time;

import masume.core.Day;

/** The time, and ways to wait. */
public interface Clock {
    double MILLIS_AT_2020 = 1_577_836_800_000.0;
    double MILLIS_PER_DAY = 86_400_000;

    /** Milliseconds that only go forward, on the scale of input events. */
    double now();

    double millisSince1970();

    /** Returns what cancels the wait. */
    Runnable after(int millis, Runnable action);

    void onNextFrame(Runnable action);

    /** Once the caller has returned. Unlike a timeout, this is not held back in a hidden tab. */
    void soon(Runnable action);

    default Day today() {
        return new Day((int) (millisSince1970() / MILLIS_PER_DAY));
    }

    /** At each midnight, UTC. */
    default void onNewDay(Runnable listener) {
        after((int) (MILLIS_PER_DAY - millisSince1970() % MILLIS_PER_DAY) + 1, () -> {
            listener.run();
            onNewDay(listener);
        });
    }

    /** How stored things are dated. It fits an {@code int} until 2088. */
    default int secondsSince2020() {
        return (int) Math.max(0, (millisSince1970() - MILLIS_AT_2020) / 1000);
    }
}
