package masume.browser;

import java.util.function.Consumer;
import masume.page.tab.OtherTabs;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.MessageEvent;

/** Web Locks and BroadcastChannels. */
public final class BrowserTabs implements OtherTabs {
    @Override
    public boolean areReachable() {
        return hasLocks();
    }

    @Override
    public Channel channel(String name, Consumer<String> receiver) {
        JSObject channel = newChannel(name);
        Dom.on(channel, "message", (MessageEvent event) -> receiver.accept(event.getDataAsString()));
        return new Channel() {
            @Override
            public void post(String text) {
                postMessage(channel, text);
            }

            @Override
            public void close() {
                closeChannel(channel);
            }
        };
    }

    /** One signal ends both the wait for the lock and the hold on it. */
    @Override
    public Runnable lock(String name, boolean steal, Runnable granted, Runnable stolen) {
        JSObject control = newController();
        Receiver<JSObject> hold = release -> {
            if (isAborted(control)) {
                call(release);
            } else {
                Dom.on(signalOf(control), "abort", event -> call(release));
                granted.run();
            }
        };
        request(name, steal, signalOf(control), hold, () -> {
            if (!isAborted(control)) {
                stolen.run();
            }
        });
        return () -> abort(control);
    }

    @JSBody(script = "return !!(navigator.locks && window.BroadcastChannel) && window.origin !== 'null';")
    private static native boolean hasLocks();

    @JSBody(params = "name", script = "return new BroadcastChannel(name);")
    private static native JSObject newChannel(String name);

    @JSBody(
            params = {"channel", "text"},
            script = "channel.postMessage(text);")
    private static native void postMessage(JSObject channel, String text);

    @JSBody(params = "channel", script = "channel.close();")
    private static native void closeChannel(JSObject channel);

    /** The lock is held until the function that {@code hold} receives is called. A theft may not have a signal. */
    @JSBody(
            params = {"name", "steal", "signal", "hold", "lost"},
            script = "navigator.locks.request(name, steal ? {steal: true} : {signal: signal},"
                    + " function () { return new Promise(hold); }).then(null, lost);")
    private static native void request(
            String name, boolean steal, JSObject signal, Receiver<JSObject> hold, Callback lost);

    @JSBody(params = "release", script = "release();")
    private static native void call(JSObject release);

    @JSBody(script = "return new AbortController();")
    private static native JSObject newController();

    @JSBody(params = "control", script = "return control.signal;")
    private static native JSObject signalOf(JSObject control);

    @JSBody(params = "control", script = "return control.signal.aborted;")
    private static native boolean isAborted(JSObject control);

    @JSBody(params = "control", script = "control.abort();")
    private static native void abort(JSObject control);
}
