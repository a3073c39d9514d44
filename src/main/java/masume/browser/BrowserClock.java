package masume.browser;

import masume.page.time.Clock;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;

/** The browser's time and timers. */
public final class BrowserClock implements Clock {
    @Override
    public double now() {
        return Performance.now();
    }

    @Override
    public double millisSince1970() {
        return JSDate.now();
    }

    @Override
    public Runnable after(int millis, Runnable action) {
        int handle = setTimeout(action::run, millis);
        return () -> Window.clearTimeout(handle);
    }

    @Override
    public void onNextFrame(Runnable action) {
        requestFrame(action::run);
    }

    @Override
    public void soon(Runnable action) {
        enqueue(action::run);
    }

    @JSBody(
            params = {"action", "millis"},
            script = "return setTimeout(action, millis);")
    private static native int setTimeout(Callback action, int millis);

    @JSBody(params = "action", script = "requestAnimationFrame(action);")
    private static native void requestFrame(Callback action);

    @JSBody(params = "action", script = "Promise.resolve().then(action);")
    private static native void enqueue(Callback action);
}
