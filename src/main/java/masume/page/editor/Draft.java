package masume.page.editor;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/**
 * A text that is being edited, with undo. It is stored on every change. So is the author's last text that another has
 * replaced as a whole, and after a reload Undo still leads back to that.
 */
final class Draft {
    private static final int MOST_UNDOS = 200;
    private static final int ENDS = 4;

    /** Far past what any format allows. A stray paste must not take the room of saved games. */
    private static final int LONGEST_STORED = 100_000;

    /** The first character of each text tells whether the author has worked on it, or has only opened it. */
    private static final String OWN = "+";

    private static final String OPENED = "=";

    private final List<String> texts = new ArrayList<>();
    private final Store store;
    private final String name;
    private @Nullable String stored;
    private int current;

    Draft(Store store, String kind, String example) {
        this.store = store;
        name = DraftKeys.of(kind);
        String earlier = read(DraftKeys.earlierThan(name));
        if (earlier != null) {
            texts.add(earlier);
        }
        stored = read(name);
        current = texts.size();
        texts.add(requireNonNullElse(stored, OPENED + example));
    }

    private @Nullable String read(String key) {
        return store.readVersioned(key, text -> {
            Refusal.checkIntact(text.startsWith(OWN) || text.startsWith(OPENED));
            return text;
        });
    }

    String text() {
        return texts.get(current).substring(1);
    }

    boolean canUndo() {
        return current > 0;
    }

    boolean canRedo() {
        return current < texts.size() - 1;
    }

    /** One that continues the last change is undone together with it. */
    void change(String text, boolean continues) {
        if (!text.equals(text())) {
            if (isTypedOver(text(), text)) {
                keepAsEarlier();
            }
            current -= continues && canUndo() ? 1 : 0;
            push(OWN + text);
            save();
        }
    }

    /** As after Select all: a text of some length keeps neither its start nor its end. */
    private static boolean isTypedOver(String before, String after) {
        return before.length() > 4 * ENDS
                && !after.startsWith(before.substring(0, ENDS))
                && !after.endsWith(before.substring(before.length() - ENDS));
    }

    void replace(String text) {
        keepAsEarlier();
        push(OPENED + text);
        save();
    }

    private void keepAsEarlier() {
        if (stored != null && stored.startsWith(OWN)) {
            store.writeVersioned(DraftKeys.earlierThan(name), 1, stored);
        }
    }

    /** Back (-1) or forward (1), if there is such a text. */
    void step(int direction) {
        if (direction < 0 ? canUndo() : canRedo()) {
            current += direction;
            save();
        }
    }

    /** Takes up what another tab has written, and tells whether there was any. */
    boolean follow() {
        String theirs = read(name);
        if (theirs == null || theirs.equals(stored)) {
            return false;
        }
        stored = theirs;
        push(theirs);
        return true;
    }

    private void push(String text) {
        while (canRedo()) {
            texts.remove(texts.size() - 1);
        }
        if (texts.size() > MOST_UNDOS) {
            texts.remove(0);
        }
        current = texts.size();
        texts.add(text);
    }

    private void save() {
        if (text().length() <= LONGEST_STORED) {
            stored = texts.get(current);
            store.writeVersioned(name, 1, stored);
        }
    }
}
