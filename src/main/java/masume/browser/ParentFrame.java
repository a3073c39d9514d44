package masume.browser;

import masume.page.tab.EmbeddingPage;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The page that has this one in a frame. Besides starts and ends, it is told this page's height. */
final class ParentFrame implements EmbeddingPage {
    void reportHeightOf(Root body) {
        if (exists()) {
            Dom.onResize(body.element(), () -> post("size", size(body.element().getOffsetHeight())));
        }
    }

    /** A key that a game has no use for just now would scroll the article. Called last, so that the game has first pick. */
    void keepKeysFromArticle(Root body) {
        if (exists() && body.element().hasAttribute("data-state")) {
            Dom.onWindow("keydown", (KeyboardEvent event) -> {
                String key = "" + event.getKey();
                boolean scrolls = key.startsWith("Arrow") || (key.equals(" ") && Dom.target(event, "button") == null);
                if (scrolls
                        && !event.isAltKey()
                        && !event.isMetaKey()
                        && Dom.target(event, "input, textarea, dialog") == null) {
                    event.preventDefault();
                }
            });
        }
    }

    @Override
    public boolean exists() {
        return isFramed();
    }

    @Override
    public void started() {
        post("start", JSObjects.create());
    }

    @Override
    public void ended() {
        post("end", JSObjects.create());
    }

    @Override
    public void ended(boolean won, int score, int millis) {
        post("end", result(won, score, millis));
    }

    private void post(String type, JSObject detail) {
        if (exists()) {
            postToParent(type, detail);
        }
    }

    @JSBody(script = "return window.parent !== window;")
    private static native boolean isFramed();

    @JSBody(params = "height", script = "return {height: height};")
    private static native JSObject size(int height);

    @JSBody(
            params = {"won", "score", "millis"},
            script = "return {won: !!won, score: score, time: millis / 1000};")
    private static native JSObject result(boolean won, int score, int millis);

    // Any site may embed a game, and nothing in these messages is private.
    @JSBody(
            params = {"type", "detail"},
            script = "parent.postMessage({masume: type, detail: detail}, '*');")
    private static native void postToParent(String type, JSObject detail);
}
