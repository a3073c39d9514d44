package masume.browser;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Versions;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * A remembered choice, tied to the checkbox, slider or radio buttons of the same name. The markup gives its default
 * and its allowed values. Each has a key of its own, so two tabs never undo each other's other choices.
 */
public final class Setting {
    private static final int VERSION = 1;

    private final String name;
    private final List<HTMLInputElement> inputs = new ArrayList<>();

    public Setting(String name) {
        this.name = name;
        for (HTMLElement element : Dom.all("input[name='" + name + "']")) {
            inputs.add(Dom.as(element));
        }
        load(name, value -> {
            Refusal.checkIntact(override(value));
            return value;
        });
        onChange(() -> save(name, get()));
    }

    /** Reads a choice that has no input of its own. */
    public static <T> @Nullable T load(String name, Function<String, T> decoder) {
        return Store.read("setting." + name, text -> {
            int colon = text.indexOf(':');
            Versions.check(text.substring(0, Math.max(0, colon)), VERSION);
            return decoder.apply(text.substring(colon + 1));
        });
    }

    public static void save(String name, String value) {
        Store.write("setting." + name, VERSION + ":" + value);
    }

    public String get() {
        for (HTMLInputElement input : inputs) {
            if (input.isChecked() || input.getType().equals("range")) {
                return input.getValue();
            }
        }
        return "off";
    }

    public boolean isOn() {
        return get().equals("on");
    }

    public int number() {
        return TextInput.integer(get());
    }

    public <E extends Enum<E>> E constant(E[] choices) {
        return requireNonNull(TextInput.constant(get(), choices));
    }

    public void set(String value) {
        override(value);
        save(name, value);
    }

    /** Changes the choice for this visit only, as a parameter does. Tells whether the value is an allowed one. */
    public boolean override(String value) {
        for (HTMLInputElement input : inputs) {
            if (input.getType().equals("range")) {
                int number = TextInput.integer(value);
                boolean allowed = number >= TextInput.integer(input.getAttribute("min"))
                        && number <= TextInput.integer(input.getAttribute("max"));
                input.setValue(allowed ? value : input.getValue());
                return allowed;
            }
            boolean chosen = input.getValue().equals(value);
            if (chosen || (value.equals("off") && input.getType().equals("checkbox"))) {
                input.setChecked(chosen);
                return true;
            }
        }
        return false;
    }

    public void onChange(Runnable listener) {
        for (HTMLInputElement input : inputs) {
            Dom.on(input, input.getType().equals("range") ? "input" : "change", event -> listener.run());
        }
    }

    /** Runs the listener now and after every change. */
    public void follow(Runnable listener) {
        listener.run();
        onChange(listener);
    }
}
