package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** Tells when the player can no longer see the page, or has turned to something else. */
public final class Presence {
    private Presence() {}

    @JSBody(script = "return document.hidden === true;")
    public static native boolean isHidden();

    /** The tab was hidden or is closing, or the frame was scrolled out of sight. */
    public static void onHidden(Runnable action) {
        onVisibility(false, action);
        Dom.on(Window.current(), "pagehide", event -> action.run());
    }

    public static void onShown(Runnable action) {
        onVisibility(true, action);
    }

    public static void onBlur(Runnable action) {
        Dom.on(Window.current(), "blur", event -> {
            boolean ofAnElement = Dom.target(event, "*") != null;
            if (!ofAnElement) {
                action.run();
            }
        });
    }

    private static void onVisibility(boolean visible, Runnable action) {
        Dom.on(Dom.document(), "visibilitychange", event -> {
            if (isHidden() != visible) {
                action.run();
            }
        });
        if (Host.isFramed()) {
            onIntersection(visible, action::run);
        }
    }

    @JSBody(
            params = {"visible", "action"},
            script = "if (window.IntersectionObserver) new IntersectionObserver(function (seen) {"
                    + " if (seen.pop().isIntersecting === visible) action(); }).observe(document.body);")
    private static native void onIntersection(boolean visible, Callback action);
}
