package masume.film.web;

import masume.film.presenter.TabMemory;
import org.teavm.jso.JSBody;

/** In {@code sessionStorage}, which may be blocked. */
final class SessionMemory implements TabMemory {
    private static final String VERSION = "1:";

    @Override
    public String recall() {
        String kept = read();
        return kept.startsWith(VERSION) && wasReloaded() ? kept.substring(VERSION.length()) : "";
    }

    @Override
    public void keep(String text) {
        write(VERSION + text);
    }

    @JSBody(script = "return performance.navigation.type === 1;")
    private static native boolean wasReloaded();

    @JSBody(script = "try { return sessionStorage.getItem('masume.film') || ''; } catch (blocked) { return ''; }")
    private static native String read();

    @JSBody(params = "value", script = "try { sessionStorage.setItem('masume.film', value); } catch (blocked) {}")
    private static native void write(String value);
}
