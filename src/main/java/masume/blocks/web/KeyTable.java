package masume.blocks.web;

import java.util.List;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.KeyBindings;
import masume.browser.Dom;
import masume.browser.Receiver;
import masume.browser.Root;
import masume.browser.Texts;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The table in the settings where keys are changed, and every other mention of a key. */
final class KeyTable {
    private final Root root;
    private final KeyBindings bindings;

    private KeyTable(Root root, KeyBindings bindings) {
        this.root = root;
        this.bindings = bindings;
    }

    static void mount(Root root, KeyBindings bindings) {
        var view = new KeyTable(root, bindings);
        for (Action action : Action.values()) {
            view.addRow(action);
        }
        root.onClick("reset-keys", () -> {
            bindings.reset();
            view.learnLayout();
        });
        Dom.on(root.part("settings"), "close", event -> bindings.stopAwaiting());
        bindings.onChange(view::show);
        Texts.onChange(view::show);
        view.show();
        view.learnLayout();
    }

    private void addRow(Action action) {
        HTMLElement table = root.part("keys");
        Texts.append(Dom.append(table, "span", ""), action.label());
        for (int i = 0; i < KeyBindings.SLOTS; i++) {
            int slot = i;
            Dom.onClick(Dom.append(table, "button", ""), () -> bindings.await(action, slot));
        }
    }

    private void show() {
        List<HTMLElement> buttons = root.within("keys").all("button");
        for (Action action : Action.values()) {
            for (int slot = 0; slot < KeyBindings.SLOTS; slot++) {
                String label = bindings.isAwaiting(action, slot)
                        ? Texts.get("blocks.press-key")
                        : bindings.label(action, slot);
                HTMLElement button = buttons.get(action.ordinal() * KeyBindings.SLOTS + slot);
                Dom.text(button, label);
                button.setAttribute("aria-label", Texts.get(action.label()) + ": " + label);
            }
        }
        Controls.nameKeys(root, bindings);
    }

    private void learnLayout() {
        askLayout(layout -> {
            for (Action action : Action.values()) {
                for (int slot = 0; slot < KeyBindings.SLOTS; slot++) {
                    bindings.learn(bindings.code(action, slot), printedOn(layout, bindings.code(action, slot)));
                }
            }
        });
    }

    @JSBody(params = "done", script = "if (navigator.keyboard) navigator.keyboard.getLayoutMap().then(done, Object);")
    private static native void askLayout(Receiver<JSObject> done);

    @JSBody(
            params = {"layout", "code"},
            script = "return (layout.get(code) || '').toUpperCase();")
    private static native String printedOn(JSObject layout, String code);
}
