package masume.browser;

import org.teavm.jso.JSBody;

/** A buzz that tells a finger that its long press has counted, since the finger hides the cell. */
public final class Haptics {
    private Haptics() {}

    // Before the first tap, browsers refuse and log an error.
    @JSBody(script = "if (navigator.vibrate && navigator.userActivation.hasBeenActive) navigator.vibrate(20);")
    public static native void tick();
}
