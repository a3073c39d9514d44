package masume.page.storage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import masume.core.Refusal;
import masume.core.Versions;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.tab.PageVisibility;
import org.jspecify.annotations.Nullable;

/** The site's share of the storage. What cannot be written there is remembered until the page closes. */
public final class Store {
    private static final String PREFIX = "masume.";

    /**
     * A value that only this page knows. It counts for as long as the stored one stays what it was.
     *
     * @param guarding the stored value has no other copy, so it must not be written over until it has one
     */
    private record Unsaved(@Nullable String text, @Nullable String stored, boolean guarding) {}

    private final Map<String, Unsaved> unsaved = new HashMap<>();
    private final Storage storage;
    private final PageVisibility visibility;
    private final Notices notices;
    private boolean warned;

    public Store(Storage storage, PageVisibility visibility, Notices notices) {
        this.storage = storage;
        this.visibility = visibility;
        this.notices = notices;
    }

    /** Something may have been changed by another page. One that Back restores has missed the news, so it looks too. */
    public void onOutsideChange(Runnable listener) {
        storage.onChange(listener);
        visibility.onShown(listener);
    }

    public @Nullable String text(String name) {
        Unsaved own = unsaved(name);
        return own == null ? storage.get(PREFIX + name) : own.text();
    }

    private @Nullable Unsaved unsaved(String name) {
        Unsaved own = unsaved.get(name);
        if (own != null && !Objects.equals(own.stored(), storage.get(PREFIX + name))) {
            unsaved.remove(name);
            return null;
        }
        return own;
    }

    public List<String> names(String start) {
        List<String> keys = storage.keys();
        for (String name : unsaved.keySet()) {
            keys.add(PREFIX + name);
        }
        var names = new ArrayList<String>();
        var seen = new HashSet<String>();
        for (String key : keys) {
            String name = key.startsWith(PREFIX + start) ? key.substring(PREFIX.length()) : null;
            if (name != null && seen.add(name) && text(name) != null) {
                names.add(name);
            }
        }
        return names;
    }

    /** Without those that have been set aside as unreadable. */
    public List<String> readableNames(String start) {
        List<String> names = names(start);
        names.removeIf(Aside.UNREADABLE::marks);
        return names;
    }

    /** Decodes a value. One that cannot be read is set aside under another name, and counts as missing. */
    public <T> @Nullable T read(String name, Function<String, T> decoder) {
        String text = text(name);
        try {
            return text == null ? null : decoder.apply(text);
        } catch (Refusal cause) {
            setAside(name, Aside.UNREADABLE);
            notices.show(Message.of("store.set-aside").because(cause));
            return null;
        }
    }

    /** Reads {@code <version>:<value>}, given a reader for each version from 1 on. */
    @SafeVarargs
    public final <T> @Nullable T readVersioned(String name, Function<String, T>... readers) {
        return read(name, text -> {
            int colon = text.indexOf(':');
            return Versions.readerFor(text.substring(0, Math.max(0, colon)), readers)
                    .apply(text.substring(colon + 1));
        });
    }

    public boolean writeVersioned(String name, int version, String value) {
        return write(name, version + ":" + value);
    }

    /** For what is not worth a warning. */
    public boolean tryWriteVersioned(String name, int version, String value) {
        return tryWrite(name, version + ":" + value);
    }

    /** Tells whether the value will outlast the page. If not, the player is told, once. */
    public boolean write(String name, String text) {
        boolean guarding = isGuarded(name);
        if (!guarding && tryWrite(name, text)) {
            return true;
        }
        unsaved.put(name, new Unsaved(text, storage.get(PREFIX + name), guarding));
        warnOnce();
        return false;
    }

    /** Changes nothing, and says nothing, if there is no room. */
    public boolean tryWrite(String name, String text) {
        boolean saved = storage.set(PREFIX + name, text);
        if (saved) {
            unsaved.remove(name);
        }
        return saved;
    }

    public void remove(String name) {
        if (isGuarded(name)) {
            hide(name);
        } else {
            unsaved.remove(name);
            storage.remove(PREFIX + name);
        }
    }

    /** If the copy cannot be stored, the move happens for this page alone, and the stored original stays. */
    public void move(String from, String to) {
        if (write(to, requireNonNull(text(from)))) {
            remove(from);
        } else {
            hide(from);
        }
    }

    /** Moves a value to a name of its own. */
    public void setAside(String name, Aside reason) {
        move(name, reason.nameFor(name, requireNonNull(text(name))));
    }

    /**
     * For a value that is about to be written over: copies it to a name of its own, which is returned. So no other tab
     * ever finds its place empty.
     */
    public String copyAside(String name, Aside reason) {
        String text = requireNonNull(text(name));
        String aside = reason.nameFor(name, text);
        if (!write(aside, text)) {
            hide(name);
        }
        return aside;
    }

    private void hide(String name) {
        String stored = storage.get(PREFIX + name);
        unsaved.put(name, new Unsaved(null, stored, stored != null));
    }

    /** If there is room for a copy by now, that is made, and the guard is lifted. */
    private boolean isGuarded(String name) {
        Unsaved own = unsaved(name);
        String stored = own != null && own.guarding() ? own.stored() : null;
        return stored != null && !tryWrite(Aside.KEPT.nameFor(name, stored), stored);
    }

    public void warnOnce() {
        if (!warned) {
            warned = true;
            notices.showOnPage(Message.of("store.cannot-save"));
        }
    }

    /** Whether a reload would lose nothing. */
    public boolean hasSavedAll() {
        return unsaved.isEmpty();
    }

    public void requestPersistence() {
        storage.requestPersistence();
    }
}
