package masume.blocks.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Notices;
import masume.browser.Receiver;
import masume.browser.Setting;
import masume.browser.Texts;
import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Two keys for each action, and the table in the settings where they are changed. */
final class KeyBindings {
    private static final String SETTING = "blocks.keys";
    private static final int SLOTS = 2;

    private final Action[] actions = Action.values();
    private final String[] codes = new String[actions.length * SLOTS];

    /** What the player's layout prints on each key, where that is known. */
    private final String[] labels = new String[codes.length];

    private int awaited = -1;

    KeyBindings() {
        useDefaults();
        Setting.load(SETTING, this::decode);
        Dom.onClick("reset-keys", () -> {
            useDefaults();
            save();
        });
        Dom.on(Dom.byId("settings"), "close", event -> awaited = -1);
        HTMLElement table = Dom.byId("keys");
        for (Action action : actions) {
            Texts.append(Dom.append(table, "span", ""), "blocks.action." + TextInput.keyword(action));
            for (int slot = action.ordinal() * SLOTS; slot < (action.ordinal() + 1) * SLOTS; slot++) {
                addButton(table, slot);
            }
        }
        Texts.onChange(this::show);
        show();
    }

    @Nullable
    Action actionOf(KeyboardEvent event) {
        for (int slot = 0; slot < codes.length; slot++) {
            if (!codes[slot].isEmpty() && codes[slot].equals(event.getCode())) {
                // Browsers that do not tell the layout give it away one key at a time.
                learn(slot, event.getKey());
                return actions[slot / SLOTS];
            }
        }
        return null;
    }

    /** Takes the key if a slot is waiting for one. Delete empties the slot, and Tab or Escape leaves it as it is. */
    boolean capture(KeyboardEvent event) {
        int slot = awaited;
        String code = event.getCode();
        if (slot < 0 || event.isRepeat()) {
            return false;
        }
        awaited = -1;
        if (code.equals("Tab") || event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            show();
            return false;
        }
        if (code.equals("Escape") && actions[slot / SLOTS] != Action.PAUSE) {
            show();
            return true;
        }
        for (int other = 0; other < codes.length; other++) {
            if (codes[other].equals(code) && other / SLOTS != slot / SLOTS) {
                Notices.flash(
                        "blocks.key-moved", Texts.get("blocks.action." + TextInput.keyword(actions[other / SLOTS])));
            }
            bind(other, codes[other].equals(code) ? "" : codes[other]);
        }
        bind(slot, code.equals("Delete") ? "" : code);
        learn(slot, event.getKey());
        save();
        return true;
    }

    private void addButton(HTMLElement table, int slot) {
        HTMLElement button = Dom.append(table, "button", "");
        Dom.on(button, "click", event -> {
            awaited = slot;
            show();
        });
    }

    private void useDefaults() {
        for (int slot = 0; slot < codes.length; slot++) {
            codes[slot] = actions[slot / SLOTS].defaultKey(slot % SLOTS);
            labels[slot] = "";
        }
        askLayout(layout -> {
            for (int slot = 0; slot < codes.length; slot++) {
                learn(slot, printedOn(layout, codes[slot]));
            }
        });
    }

    private void bind(int slot, String code) {
        labels[slot] = code.equals(codes[slot]) ? labels[slot] : "";
        codes[slot] = code;
    }

    private void learn(int slot, String key) {
        if (key.length() == 1 && key.charAt(0) > ' ' && !upperCase(key).equals(labels[slot])) {
            labels[slot] = upperCase(key);
            show();
        }
    }

    /** A line for each slot: the code, a space, and the label. */
    private String decode(String text) {
        List<String> lines = TextInput.split(text, '\n');
        Refusal.checkIntact(lines.size() == codes.length);
        for (int slot = 0; slot < codes.length; slot++) {
            List<String> parts = TextInput.split(lines.get(slot) + " ", ' ');
            codes[slot] = parts.get(0);
            labels[slot] = parts.get(1);
        }
        return text;
    }

    private void save() {
        var text = new StringBuilder();
        for (int slot = 0; slot < codes.length; slot++) {
            text.append(slot == 0 ? "" : "\n").append(codes[slot]).append(' ').append(labels[slot]);
        }
        Setting.save(SETTING, text.toString());
        show();
    }

    private void show() {
        List<HTMLElement> buttons = Dom.all("#keys button");
        for (int slot = 0; slot < buttons.size(); slot++) {
            String name = TextInput.keyword(actions[slot / SLOTS]);
            String label = slot == awaited ? Texts.get("blocks.press-key") : label(slot);
            buttons.get(slot).setTextContent(label);
            buttons.get(slot).setAttribute("aria-label", Texts.get("blocks.action." + name) + ": " + label);
        }
        for (Action action : actions) {
            int slot = action.ordinal() * SLOTS;
            for (HTMLElement mention : Dom.all("[data-key=" + TextInput.keyword(action) + "]")) {
                mention.setTextContent(label(codes[slot].isEmpty() ? slot + 1 : slot));
            }
        }
    }

    private String label(int slot) {
        String code = codes[slot];
        if (code.startsWith("Arrow")) {
            return code.endsWith("Left") ? "←" : code.endsWith("Right") ? "→" : code.endsWith("Up") ? "↑" : "↓";
        }
        if (!labels[slot].isEmpty() && !code.isEmpty() && !code.startsWith("Numpad")) {
            return labels[slot];
        }
        if (code.startsWith("Shift")) {
            return code.endsWith("Left") ? "L Shift" : "R Shift";
        }
        return code.isEmpty() ? "–" : code.substring(code.startsWith("Key") ? 3 : code.startsWith("Digit") ? 5 : 0);
    }

    @JSBody(params = "text", script = "return text.toUpperCase();")
    private static native String upperCase(String text);

    @JSBody(params = "done", script = "if (navigator.keyboard) navigator.keyboard.getLayoutMap().then(done, Object);")
    private static native void askLayout(Receiver<JSObject> done);

    @JSBody(
            params = {"layout", "code"},
            script = "return layout.get(code) || '';")
    private static native String printedOn(JSObject layout, String code);
}
