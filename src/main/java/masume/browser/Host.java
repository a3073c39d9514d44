package masume.browser;

import masume.core.Figures;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The blog or other page that has this one in a frame. It is told the page's height, and when games start and end. */
public final class Host {
    private Host() {}

    @JSBody(script = "return window.parent !== window;")
    public static native boolean isFramed();

    static void start() {
        if (isFramed()) {
            HTMLElement body = Dom.document().getBody();
            Dom.onResize(body, () -> post("size", "\"height\":" + body.getOffsetHeight()));
        }
    }

    public static void started() {
        post("start", "");
    }

    public static void ended() {
        post("end", "");
    }

    public static void ended(boolean won, int score, int millis) {
        post("end", "\"won\":" + won + ",\"score\":" + score + ",\"time\":" + Figures.decimal(millis, 3));
    }

    private static void post(String type, String fields) {
        if (isFramed()) {
            postJson("{\"masume\":\"" + type + "\",\"detail\":{" + fields + "}}");
        }
    }

    // Any site may embed a game, and nothing in these messages is private.
    @JSBody(params = "json", script = "parent.postMessage(JSON.parse(json), '*');")
    private static native void postJson(String json);
}
