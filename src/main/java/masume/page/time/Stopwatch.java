package masume.page.time;

/** Play time in whole milliseconds. It stands still from a reset until it is started, so that nothing jumps after a pause. */
public final class Stopwatch {
    private final Clock clock;
    private int banked;
    private double startedAt;
    private boolean running;

    public Stopwatch(Clock clock) {
        this.clock = clock;
    }

    public void reset(int millis) {
        banked = millis;
        running = false;
    }

    public void start() {
        if (!running) {
            running = true;
            startedAt = clock.now();
        }
    }

    public int millis() {
        return at(clock.now());
    }

    /** At the time of an input, which may be well before it is handled. */
    public int at(double time) {
        double elapsed = Math.max(0, Math.min(clock.now(), time) - startedAt);
        return running ? (int) Math.min(Integer.MAX_VALUE, banked + elapsed) : banked;
    }
}
