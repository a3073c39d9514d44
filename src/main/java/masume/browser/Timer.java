package masume.browser;

import org.teavm.jso.browser.Window;

/** One timeout that can be set again or cancelled. */
public final class Timer {
    private int handle;
    private boolean pending;

    public void after(int millis, Runnable action) {
        cancel();
        pending = true;
        handle = Window.setTimeout(
                () -> {
                    pending = false;
                    action.run();
                },
                millis);
    }

    public void cancel() {
        if (pending) {
            pending = false;
            Window.clearTimeout(handle);
        }
    }

    public boolean isPending() {
        return pending;
    }
}
