package masume.browser;

import java.util.function.Consumer;
import masume.page.tab.PageVisibility;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;

/** The page's life-cycle events and, in a frame, whether that is scrolled into view. */
final class BrowserVisibility implements PageVisibility {
    private final boolean framed;

    BrowserVisibility(boolean framed) {
        this.framed = framed;
    }

    @Override
    public boolean isHidden() {
        return isDocumentHidden();
    }

    @Override
    public boolean prefersStillness() {
        return Page.prefersReducedMotion();
    }

    @Override
    public void onHidden(Runnable listener) {
        onVisibility(false, listener);
        onLeft(listener);
    }

    @Override
    public void onShown(Runnable listener) {
        onVisibility(true, listener);
        onRestored(listener);
    }

    @Override
    public void onFocusChange(Consumer<Boolean> listener) {
        EventListener<Event> report = event -> {
            boolean ofAnElement = Dom.target(event, "*") != null;
            if (!ofAnElement) {
                listener.accept(event.getType().equals("focus"));
            }
        };
        Dom.onWindow("blur", report);
        Dom.onWindow("focus", report);
    }

    @Override
    public void onLeaving(Runnable listener) {
        Dom.onWindow("beforeunload", event -> listener.run());
    }

    @Override
    public void onLeft(Runnable listener) {
        Dom.onWindow("pagehide", event -> listener.run());
    }

    @Override
    public void onRestored(Runnable listener) {
        Dom.onWindow("pageshow", event -> {
            if (isFromCache(event)) {
                listener.run();
            }
        });
    }

    private void onVisibility(boolean visible, Runnable listener) {
        Dom.on(Dom.document(), "visibilitychange", event -> {
            if (isHidden() != visible) {
                listener.run();
            }
        });
        if (framed) {
            onIntersection(visible, listener::run);
        }
    }

    @JSBody(script = "return document.hidden === true;")
    private static native boolean isDocumentHidden();

    @JSBody(params = "event", script = "return event.persisted === true;")
    private static native boolean isFromCache(Event event);

    @JSBody(
            params = {"visible", "action"},
            script = "if (window.IntersectionObserver) new IntersectionObserver(function (seen) {"
                    + " if (seen.pop().isIntersecting === visible) action(); }).observe(document.body);")
    private static native void onIntersection(boolean visible, Callback action);
}
