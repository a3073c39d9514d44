package masume.browser;

import masume.core.Figures;
import masume.page.EmbeddingPage;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The page that has this one in a frame. Besides starts and ends, it is told this page's height. */
final class ParentFrame implements EmbeddingPage {
    void reportHeightOf(Root body) {
        if (exists()) {
            Dom.onResize(
                    body.element(),
                    () -> post("size", "\"height\":" + body.element().getOffsetHeight()));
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
        post("start", "");
    }

    @Override
    public void ended() {
        post("end", "");
    }

    @Override
    public void ended(boolean won, int score, int millis) {
        post("end", "\"won\":" + won + ",\"score\":" + score + ",\"time\":" + Figures.decimal(millis, 3));
    }

    private void post(String type, String fields) {
        if (exists()) {
            postJson("{\"masume\":\"" + type + "\",\"detail\":{" + fields + "}}");
        }
    }

    @JSBody(script = "return window.parent !== window;")
    private static native boolean isFramed();

    // Any site may embed a game, and nothing in these messages is private.
    @JSBody(params = "json", script = "parent.postMessage(JSON.parse(json), '*');")
    private static native void postJson(String json);
}
