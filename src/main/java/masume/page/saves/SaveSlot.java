package masume.page.saves;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import masume.core.Rng;
import masume.page.storage.Aside;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/** The place of one game. It knows what it last read or wrote there, and so never writes over a newer save. */
public final class SaveSlot<G> {
    private final SaveSlots<G> slots;
    private final Store store;
    private final String name;
    private @Nullable String seen;
    private boolean onlyInMemory;

    SaveSlot(SaveSlots<G> slots, Store store, String name) {
        this.slots = slots;
        this.store = store;
        this.name = name;
        seen = store.text(name);
    }

    public String name() {
        return name;
    }

    /** What lies here now. From then on, the slot is up to date. Play that there was no room to save is kept aside. */
    public @Nullable G load() {
        if (onlyInMemory && seen != null && isOutdated()) {
            store.write(Aside.KEPT.nameFor(name, seen), seen);
        }
        onlyInMemory = false;
        G game = slots.read(name);
        seen = store.text(name);
        return game;
    }

    /** What lies here now. The slot stays outdated if it is. */
    public @Nullable G peek() {
        return slots.read(name);
    }

    /** Another page has written here since this one looked. */
    public boolean isOutdated() {
        return !Objects.equals(seen, store.text(name));
    }

    /** Does nothing while the slot is outdated. */
    public void save(String text) {
        if (!isOutdated()) {
            onlyInMemory = !store.write(name, text);
            seen = text;
            slots.notePlayed(name);
        }
    }

    /** Beside the game that is saved here, and void once that changes. Empty removes it. */
    public void setNote(String note) {
        if (note.isEmpty()) {
            store.remove(SlotKeys.NOTE + name);
        } else if (!isOutdated()) {
            store.tryWriteVersioned(SlotKeys.NOTE + name, 1, noteStart() + note);
        }
    }

    /** Or empty. */
    public String note() {
        String stored = requireNonNullElse(store.readVersioned(SlotKeys.NOTE + name, text -> text), "");
        return stored.startsWith(noteStart()) ? stored.substring(noteStart().length()) : "";
    }

    private String noteStart() {
        return Rng.seedOf(requireNonNullElse(seen, "")) + ",";
    }

    /** The game is over. Does nothing while the slot is outdated. */
    public void clear() {
        if (!isOutdated()) {
            slots.remove(name);
            seen = null;
        }
    }

    /** Its game could be decoded, and has then turned out to be impossible. */
    public void setAsideUnreadable() {
        if (seen != null && !isOutdated()) {
            store.setAside(name, Aside.UNREADABLE);
            seen = null;
        }
    }

    /**
     * Frees the slot for another game, which must be saved at once. One that is under way is set aside, and the name under which it then waits is
     * returned. It counts as given up only if the player was looking at it, and at its latest state.
     */
    public @Nullable String vacate(boolean inSight) {
        String aside = slots.setAside(name, inSight && !isOutdated() ? Aside.REPLACED : Aside.KEPT);
        seen = store.text(name);
        return aside;
    }
}
