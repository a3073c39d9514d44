package masume.page.storage;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A remembered choice. It has a key of its own, so two tabs never undo each other's other choices. */
public final class Setting<T> {
    private record Value<T>(String text, T meaning) {}

    private final List<Runnable> changeListeners = new ArrayList<>();
    private final List<Runnable> choiceListeners = new ArrayList<>();
    private final Settings settings;
    private final String name;
    private final String fallback;
    private final Function<String, T> reader;
    private Value<T> value;
    private boolean overridden;

    /** The reader refuses a text that is no allowed value. */
    Setting(Settings settings, String name, String fallback, Function<String, T> reader) {
        this.settings = settings;
        this.name = name;
        this.fallback = fallback;
        this.reader = reader;
        value = new Value<>(fallback, reader.apply(fallback));
        follow();
    }

    public String name() {
        return name;
    }

    public T get() {
        return value.meaning();
    }

    /** As it is stored, and as its input spells it. */
    public String text() {
        return value.text();
    }

    /** The player's choice, which is remembered. */
    public void choose(String chosen) {
        overridden = false;
        settings.save(name, 1, chosen);
        for (Runnable listener : choiceListeners) {
            listener.run();
        }
        take(read(chosen));
    }

    /** A link's choice, which holds for this visit. */
    public void override(String linked) {
        overridden = true;
        take(read(linked));
    }

    /** For whatever reason: the player, a link or another tab. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    /** The player has made a choice in this tab, which is about to take effect. */
    public void onChoice(Runnable listener) {
        choiceListeners.add(listener);
    }

    void follow() {
        if (!overridden) {
            take(requireNonNullElse(settings.load(name, this::read), read(fallback)));
        }
    }

    private Value<T> read(String text) {
        return new Value<>(text, reader.apply(text));
    }

    private void take(Value<T> next) {
        if (!next.text().equals(value.text())) {
            value = next;
            for (Runnable listener : changeListeners) {
                listener.run();
            }
        }
    }

    /** Stores the default unless a choice is stored, for a default that a later visit could not work out again. */
    public void keepDefault() {
        if (settings.load(name, this::read) == null) {
            settings.save(name, 1, fallback);
        }
    }
}
