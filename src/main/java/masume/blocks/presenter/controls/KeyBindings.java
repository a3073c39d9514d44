package masume.blocks.presenter.controls;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Two keys for each action, and how the player changes them. */
public final class KeyBindings {
    public static final int SLOTS = 2;

    private static final String SETTING = "blocks.keys";
    private static final int VERSION = 2;

    /** Version 1 had a line for each slot, in this order. */
    private static final String VERSION_1_ORDER =
            "left right soft-drop hard-drop turn-right turn-left half-turn hold undo pause restart";

    private final Action[] actions = Action.values();
    private final String[] codes = new String[actions.length * SLOTS];

    /** What the player's layout prints on each key, where that is known. */
    private final Map<String, String> printed = new HashMap<>();

    private final Environment page;
    private Runnable onChange = () -> {};
    private int awaited = -1;

    public KeyBindings(Environment page) {
        this.page = page;
        load();
        page.store().onOutsideChange(this::load);
    }

    public void onChange(Runnable listener) {
        onChange = listener;
    }

    public @Nullable Action actionOf(String code) {
        int index = indexOf(code);
        // Escape cancels a change of keys, so a player who had moved it could not get it back.
        return index >= 0 ? actions[index / SLOTS] : code.equals("Escape") ? Action.PAUSE : null;
    }

    /** Browsers that do not tell the layout give it away one key at a time. */
    public void learn(String code, String label) {
        if (label.length() == 1 && label.charAt(0) > ' ' && !label.equals(printed.put(code, label))) {
            onChange.run();
        }
    }

    /** The next key goes into this slot. */
    public void await(Action action, int slot) {
        awaited = indexOf(action, slot);
        onChange.run();
    }

    public boolean isAwaiting(Action action, int slot) {
        return awaited == indexOf(action, slot);
    }

    public void stopAwaiting() {
        awaited = -1;
        onChange.run();
    }

    /**
     * Takes the key if a slot is waiting for one, and tells whether it did. Delete empties the slot. Escape and the
     * keys that the browser needs leave it as it is. */
    public boolean capture(String code, String label) {
        int index = awaited;
        if (index < 0) {
            return false;
        }
        if (code.startsWith("Alt") || code.startsWith("Meta") || code.startsWith("OS") || code.equals("ContextMenu")) {
            page.notices().flash(Message.of("blocks.key-refused"));
        } else if (!code.equals("Escape") && !code.equals("Tab")) {
            learn(code, label);
            bind(index, code.equals("Delete") ? "" : code);
        }
        stopAwaiting();
        return !code.equals("Tab");
    }

    private void bind(int index, String code) {
        load();
        int taken = indexOf(code);
        if (taken >= 0) {
            codes[taken] = "";
        }
        if (taken >= 0 && taken / SLOTS != index / SLOTS) {
            page.notices().flash(Message.of("blocks.key-moved", actions[taken / SLOTS].label()));
        }
        codes[index] = code;
        save();
    }

    public void reset() {
        useDefaults();
        save();
        onChange.run();
    }

    /** Empty if the slot has no key. */
    public String code(Action action, int slot) {
        return codes[indexOf(action, slot)];
    }

    public String label(Action action, int slot) {
        String code = code(action, slot);
        if (code.startsWith("Arrow")) {
            return code.endsWith("Left") ? "←" : code.endsWith("Right") ? "→" : code.endsWith("Up") ? "↑" : "↓";
        }
        String label = code.isEmpty() ? "–" : printed.get(code);
        if (label != null && !code.startsWith("Numpad")) {
            return label;
        }
        if (code.startsWith("Shift") || code.startsWith("Control")) {
            return (code.endsWith("Left") ? "L " : "R ") + (code.startsWith("Shift") ? "Shift" : "Ctrl");
        }
        return code.substring(code.startsWith("Key") ? 3 : code.startsWith("Digit") ? 5 : 0);
    }

    /** The key by which the action is mentioned. */
    public String label(Action action) {
        return label(action, code(action, 0).isEmpty() ? 1 : 0);
    }

    /** The slot that has this key, or -1. */
    private int indexOf(String code) {
        return code.isEmpty() ? -1 : Arrays.asList(codes).indexOf(code);
    }

    private static int indexOf(Action action, int slot) {
        return action.ordinal() * SLOTS + slot;
    }

    private void useDefaults() {
        for (int index = 0; index < codes.length; index++) {
            codes[index] = actions[index / SLOTS].defaultKey(index % SLOTS);
        }
    }

    private void load() {
        useDefaults();
        List<List<String>> lines = page.settings().load(SETTING, KeyBindings::readVersion1, KeyBindings::readVersion2);
        for (int i = 0; lines != null && i < lines.size(); i++) {
            List<String> fields = lines.get(i);
            Action action = TextInput.constant(fields.get(0), actions);
            for (int slot = 0; action != null && slot < SLOTS; slot++) {
                codes[indexOf(action, slot)] = fields.get(1 + 2 * slot);
                if (!printed.containsKey(code(action, slot))) {
                    learn(code(action, slot), fields.get(2 + 2 * slot));
                }
            }
        }
        onChange.run();
    }

    private static List<List<String>> readVersion1(String text) {
        List<String> slots = TextInput.split(text, '\n');
        List<String> names = TextInput.split(VERSION_1_ORDER, ' ');
        Refusal.checkIntact(slots.size() == names.size() * SLOTS);
        var lines = new ArrayList<List<String>>();
        for (int i = 0; i < names.size(); i++) {
            lines.add(fieldsOf(names.get(i) + " " + slots.get(SLOTS * i) + " " + slots.get(SLOTS * i + 1)));
        }
        return lines;
    }

    private static List<List<String>> readVersion2(String text) {
        var lines = new ArrayList<List<String>>();
        for (String line : TextInput.split(text, '\n')) {
            lines.add(fieldsOf(line));
        }
        return lines;
    }

    /** An action's name, and then a code and a label for each slot. */
    private static List<String> fieldsOf(String line) {
        List<String> fields = TextInput.split(line, ' ');
        Refusal.checkIntact(fields.size() == 1 + 2 * SLOTS);
        return fields;
    }

    private void save() {
        var text = new StringBuilder();
        for (Action action : actions) {
            text.append(text.length() == 0 ? "" : "\n").append(TextInput.keyword(action));
            for (int slot = 0; slot < SLOTS; slot++) {
                String code = code(action, slot);
                text.append(' ').append(code).append(' ').append(requireNonNullElse(printed.get(code), ""));
            }
        }
        page.settings().save(SETTING, VERSION, text.toString());
    }
}
