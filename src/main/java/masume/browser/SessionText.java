package masume.browser;

import org.teavm.jso.JSBody;

/** A text in {@code sessionStorage}, which lasts as long as the tab. Where that is blocked, it is always empty. */
public final class SessionText {
    private static final String VERSION = "1:";

    private SessionText() {}

    public static String read(String key) {
        String kept = get(key);
        return kept.startsWith(VERSION) ? kept.substring(VERSION.length()) : "";
    }

    public static void write(String key, String text) {
        set(key, VERSION + text);
    }

    @JSBody(params = "key", script = "try { return sessionStorage.getItem(key) || ''; } catch (blocked) { return ''; }")
    private static native String get(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { sessionStorage.setItem(key, value); } catch (blocked) {}")
    private static native void set(String key, String value);
}
