package masume.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Location;

/** Installs the service worker, and moves to a new version of the site only when no game would be disturbed. */
public final class Updates {
    private static boolean ready;
    private static boolean offered;

    private Updates() {}

    static void start() {
        JSObject workers = workers();
        if (workers == null) {
            return;
        }
        // The first worker to take over a page brings the version that the page has already.
        boolean[] controlled = {isControlled(workers)};
        Dom.on(workers, "controllerchange", event -> {
            ready |= controlled[0];
            controlled[0] = true;
        });
        register(workers, Dom.document().getDocumentElement().getAttribute("data-root") + "sw.js");
        Presence.onShown(() -> check(workers));
    }

    /** Called when a game has ended: offers the new version, if there is one. */
    public static void offer() {
        if (ready && !offered) {
            offered = true;
            Notices.offer(
                    "site.updated", "site.reload", () -> Location.current().reload());
        }
    }

    /** Called when the next game is set up, saved and not yet begun: takes the new version, if there is one. */
    public static void take() {
        if (ready) {
            Location.current().reload();
        }
    }

    @JSBody(
            script =
                    "return /^http/.test(location.protocol) && window.origin !== 'null' && navigator.serviceWorker || null;")
    private static native @Nullable JSObject workers();

    @JSBody(params = "workers", script = "return !!workers.controller;")
    private static native boolean isControlled(JSObject workers);

    // Without a worker the site only needs the network, so a failure is nothing to tell.
    @JSBody(
            params = {"workers", "url"},
            script = "workers.register(url).then(null, Object);")
    private static native void register(JSObject workers, String url);

    @JSBody(
            params = "workers",
            script = "workers.ready.then(function (it) { return it.update(); }).then(null, Object);")
    private static native void check(JSObject workers);
}
