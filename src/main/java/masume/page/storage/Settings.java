package masume.page.storage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** The settings that a page has declared. They follow what other tabs choose. */
public final class Settings {
    public static final String PREFIX = "setting.";

    private final List<Setting<?>> declared = new ArrayList<>();
    private final Store store;

    public Settings(Store store) {
        this.store = store;
        store.onOutsideChange(() -> {
            for (Setting<?> setting : declared) {
                setting.follow();
            }
        });
    }

    /** The setting that says who the player is on a server. Nothing may write over one without keeping it. */
    public static String secretFor(String host) {
        return "endless.secret." + host;
    }

    /** The setting that says that a local world's room is open. It is this browser's consent, so no import brings it. */
    public static String hostingOf(String world) {
        return "endless.hosting." + world;
    }

    public List<Setting<?>> declared() {
        return declared;
    }

    public Setting<Boolean> flag(String name, boolean fallback) {
        return declare(
                name, fallback ? "on" : "off", text -> oneOf(text, "on", "off").equals("on"));
    }

    public Setting<Integer> number(String name, int min, int max, int fallback) {
        return declare(name, "" + fallback, text -> {
            int number = TextInput.integer(text);
            Refusal.checkIntact(number >= min && number <= max);
            return number;
        });
    }

    public Setting<String> keyword(String name, String fallback, String... choices) {
        return declare(name, fallback, text -> oneOf(text, choices));
    }

    /** Any text that passes the check. The default is the empty one. */
    public Setting<String> text(String name, Predicate<String> check) {
        return declare(name, "", text -> {
            Refusal.checkIntact(text.isEmpty() || check.test(text));
            return text;
        });
    }

    /** The first is the default. */
    public <E extends Enum<E>> Setting<E> constant(String name, E[] choices) {
        return declare(name, TextInput.keyword(choices[0]), text -> {
            E constant = TextInput.constant(text, choices);
            Refusal.checkIntact(constant != null);
            return requireNonNull(constant);
        });
    }

    private <T> Setting<T> declare(String name, String fallback, Function<String, T> reader) {
        var setting = new Setting<>(this, name, fallback, reader);
        declared.add(setting);
        return setting;
    }

    private static String oneOf(String text, String... choices) {
        Refusal.checkIntact(List.of(choices).contains(text));
        return text;
    }

    /** Reads a choice that has no input of its own, given a reader for each version from 1 on. */
    @SafeVarargs
    public final <T> @Nullable T load(String name, Function<String, T>... readers) {
        return store.readVersioned(PREFIX + name, readers);
    }

    public void remove(String name) {
        store.remove(PREFIX + name);
    }

    public void save(String name, int version, String value) {
        store.writeVersioned(PREFIX + name, version, value);
    }
}
