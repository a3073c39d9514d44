package masume.film.web;

import masume.browser.SessionText;
import masume.film.presenter.TabMemory;
import org.teavm.jso.JSBody;

/** In {@code sessionStorage}, which may be blocked. */
final class SessionMemory implements TabMemory {
    private static final String KEY = "masume.film";

    @Override
    public String recall() {
        return wasReloaded() ? SessionText.read(KEY) : "";
    }

    @Override
    public void keep(String text) {
        SessionText.write(KEY, text);
    }

    @JSBody(script = "return performance.navigation.type === 1;")
    private static native boolean wasReloaded();
}
