package masume.room.web;

import java.util.function.Consumer;
import masume.browser.Callback;
import masume.browser.Receiver;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Waits for the browser. */
final class Promises {
    private Promises() {}

    static void then(JSObject promise, Consumer<JSObject> done, Runnable failed) {
        settle(promise, done::accept, failed::run);
    }

    @JSBody(
            params = {"promise", "done", "failed"},
            script = "promise.then(done, failed);")
    private static native void settle(JSObject promise, Receiver<JSObject> done, Callback failed);
}
