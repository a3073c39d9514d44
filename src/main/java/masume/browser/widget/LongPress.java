package masume.browser.widget;

import java.util.function.IntSupplier;
import masume.page.time.Clock;
import masume.page.time.Timer;
import org.teavm.jso.JSBody;

/** A finger that stays where it is for a while. */
public final class LongPress {

    private static final int USUAL_MILLIS = 500;
    private static final int SLOP_PIXELS = 10;

    private final Timer timer;
    private final IntSupplier millis;

    public LongPress(Clock clock) {
        this(clock, () -> USUAL_MILLIS);
    }

    public LongPress(Clock clock, IntSupplier millis) {
        this.timer = new Timer(clock);
        this.millis = millis;
    }

    /** Whether a pointer that has come so far from where it went down is moving, and not just trembling. */
    public static boolean isMovement(double right, double down) {
        return Math.max(Math.abs(right), Math.abs(down)) > SLOP_PIXELS;
    }

    public void begin(Runnable action) {
        timer.after(millis.getAsInt(), () -> {
            action.run();
            buzz();
        });
    }

    public void cancel() {
        timer.cancel();
    }

    public boolean isPending() {
        return timer.isPending();
    }

    // The finger hides the cell, so it is told that the press has counted. Before the first tap, browsers refuse.
    @JSBody(script = "if (navigator.vibrate && (navigator.userActivation || {}).hasBeenActive) navigator.vibrate(20);")
    private static native void buzz();
}
