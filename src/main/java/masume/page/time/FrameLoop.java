package masume.page.time;

/** Merges any number of requests into one animation frame. It goes on only while each frame asks for the next. */
public final class FrameLoop {
    private final Clock clock;
    private final Runnable frame;
    private boolean requested;

    public FrameLoop(Clock clock, Runnable frame) {
        this.clock = clock;
        this.frame = frame;
    }

    public void request() {
        if (!requested) {
            requested = true;
            clock.onNextFrame(() -> {
                requested = false;
                frame.run();
            });
        }
    }
}
