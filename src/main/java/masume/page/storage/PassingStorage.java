package masume.page.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Starts empty and goes with the page. With it, a preview shows what a first-time reader sees. */
public final class PassingStorage implements Storage {
    private final Map<String, String> entries = new HashMap<>();

    @Override
    public @Nullable String get(String key) {
        return entries.get(key);
    }

    @Override
    public boolean set(String key, String value) {
        entries.put(key, value);
        return true;
    }

    @Override
    public void remove(String key) {
        entries.remove(key);
    }

    @Override
    public List<String> keys() {
        return new ArrayList<>(entries.keySet());
    }

    @Override
    public void onChange(Runnable listener) {}

    @Override
    public void requestPersistence() {}
}
