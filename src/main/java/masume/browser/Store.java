package masume.browser;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import masume.core.Refusal;
import masume.core.Results;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The site's share of {@code localStorage}. Where that is blocked or full, it remembers until the page closes. */
public final class Store {
    public static final String PREFIX = "masume.";

    private static final JSObject UNSAVED = newMap();

    private static boolean warned;

    private Store() {}

    /** Decodes a value. One that cannot be read is set aside under another name, and counts as missing. */
    public static <T> @Nullable T read(String name, Function<String, T> decoder) {
        String text = raw(name);
        try {
            return text == null ? null : decoder.apply(text);
        } catch (Refusal cause) {
            if (tryWrite(PREFIX + name + ".unreadable." + Chance.seed(), requireNonNull(text))) {
                remove(name);
            }
            Notices.refuse("store.set-aside", cause);
            return null;
        }
    }

    public static @Nullable String raw(String name) {
        String unsaved = get(UNSAVED, name);
        return unsaved != null ? unsaved : tryRead(PREFIX + name);
    }

    /** Tells whether the value will outlast the page. */
    public static boolean write(String name, String text) {
        boolean saved = tryWrite(PREFIX + name, text);
        put(UNSAVED, name, saved ? null : text);
        if (!saved) {
            warnOnce();
        }
        return saved;
    }

    public static void remove(String name) {
        put(UNSAVED, name, null);
        tryRemove(PREFIX + name);
    }

    public static void warnOnce() {
        if (!warned) {
            warned = true;
            Notices.showOnPage("store.cannot-save");
        }
    }

    public static Results results(String piece) {
        Results results = read(piece + ".results", Results::decode);
        return results == null ? new Results() : results;
    }

    /** Reads the log afresh, because another tab may have added to it. */
    public static void addResult(String piece, String category, int... figures) {
        Results results = results(piece);
        results.add(new Results.Result(category, Chance.secondsSince2020(), figures));
        write(piece + ".results", results.encode());
    }

    @JSBody(script = "return {};")
    private static native JSObject newMap();

    @JSBody(
            params = {"map", "key"},
            script = "return map[key] || null;")
    private static native @Nullable String get(JSObject map, String key);

    @JSBody(
            params = {"map", "key", "value"},
            script = "map[key] = value;")
    private static native void put(JSObject map, String key, @Nullable String value);

    // In a sandboxed frame, merely naming localStorage throws.
    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String tryRead(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); return true; } catch (full) { return false; }")
    private static native boolean tryWrite(String key, String value);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (blocked) {}")
    private static native void tryRemove(String key);
}
