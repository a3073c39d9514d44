package masume.browser;

import org.teavm.jso.browser.Window;

/** Merges any number of requests into one animation frame. It goes on only while each frame asks for the next. */
public final class FrameLoop {
    private final Runnable frame;
    private boolean requested;

    public FrameLoop(Runnable frame) {
        this.frame = frame;
    }

    public void request() {
        if (!requested) {
            requested = true;
            Window.requestAnimationFrame(time -> {
                requested = false;
                frame.run();
            });
        }
    }
}
