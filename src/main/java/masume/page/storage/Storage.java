package masume.page.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Texts under keys, shared by all tabs of an origin: {@code localStorage}. */
public interface Storage {
    @Nullable
    String get(String key);

    /** Tells whether the value was kept. Storage may be blocked or full. */
    boolean set(String key, String value);

    void remove(String key);

    List<String> keys();

    /** Another tab has changed something. */
    void onChange(Runnable listener);

    /** Asks the browser not to clear this origin's data by itself. */
    void requestPersistence();
}
