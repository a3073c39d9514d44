package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's second entry point, which {@code pages.yml} calls {@code later}. */
public final class LaterScript {
    private static boolean started;

    private LaterScript() {}

    /** Fetches and starts it the first time that it is needed. */
    public static void require(Runnable ready, Runnable failed) {
        if (started) {
            ready.run();
            return;
        }
        HTMLElement html = Dom.document().getDocumentElement();
        HTMLElement script = Dom.append(html, "script", "");
        Dom.on(script, "load", event -> {
            start();
            started = true;
            ready.run();
        });
        Dom.on(script, "error", event -> failed.run());
        script.setAttribute("src", html.getAttribute("data-root") + html.getAttribute("data-later"));
    }

    // Every script by TeaVM leaves its entry point there.
    @JSBody(script = "window.main([]);")
    private static native void start();
}
