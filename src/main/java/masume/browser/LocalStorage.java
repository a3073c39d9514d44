package masume.browser;

import java.util.List;
import masume.page.storage.Storage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** {@code localStorage}. In a sandboxed frame, merely naming it throws. */
final class LocalStorage implements Storage {
    @Override
    public @Nullable String get(String key) {
        return getItem(key);
    }

    @Override
    public boolean set(String key, String value) {
        return setItem(key, value);
    }

    @Override
    public void remove(String key) {
        removeItem(key);
    }

    @Override
    public List<String> keys() {
        return Dom.strings(sortedKeys());
    }

    @Override
    public void onChange(Runnable listener) {
        Dom.onWindow("storage", event -> listener.run());
    }

    @Override
    public void requestPersistence() {
        persist();
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); return true; } catch (full) { return false; }")
    private static native boolean setItem(String key, String value);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (blocked) {}")
    private static native void removeItem(String key);

    @JSBody(script = "try { return Object.keys(localStorage).sort(); } catch (blocked) { return []; }")
    private static native JSObject sortedKeys();

    // A refusal changes nothing that the player could act on.
    @JSBody(
            script =
                    "if (navigator.storage && navigator.storage.persist) navigator.storage.persist().then(null, Object);")
    private static native void persist();
}
