package masume.browser;

import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.tab.PageVisibility;
import masume.page.tab.Updates;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Location;

/** Installs the service worker, and knows when it has brought a new version of the site. */
final class ServiceWorker implements Updates {
    private final Notices notices;
    private boolean controlled;
    private boolean ready;
    private boolean offered;

    ServiceWorker(Notices notices) {
        this.notices = notices;
    }

    void install(PageVisibility visibility) {
        JSObject workers = workers();
        if (workers == null) {
            return;
        }
        // The first worker to take over a page brings the version that the page has already.
        controlled = isControlled(workers);
        Dom.on(workers, "controllerchange", event -> {
            ready |= controlled;
            controlled = true;
        });
        String script = Dom.document().getDocumentElement().getAttribute("data-root") + "sw.js";
        // The worker fetches the whole site, which must not hold up the page's first moments.
        whenIdle(() -> register(workers, script));
        visibility.onShown(() -> check(workers));
    }

    @Override
    public void offer() {
        if (ready && !offered) {
            offered = true;
            notices.offer(Message.of("site.updated"), Message.of("site.reload"), this::take);
        }
    }

    @Override
    public void take() {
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

    // Safari cannot tell, so there a second has to do.
    @JSBody(
            params = "action",
            script = "window.requestIdleCallback ? requestIdleCallback(action) : setTimeout(action, 1000);")
    private static native void whenIdle(Callback action);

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
