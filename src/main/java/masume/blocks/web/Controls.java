package masume.blocks.web;

import java.util.List;
import masume.blocks.Mode;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.KeyBindings;
import masume.blocks.presenter.controls.PlayerInput;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.SettingsForm;
import masume.core.TextInput;
import masume.page.Environment;
import org.teavm.jso.dom.html.HTMLElement;

/** Every way to steer a piece: the keyboard, the on-screen buttons and gestures, and gamepads. */
public final class Controls {
    private static final int HUGE_LINK = 100_000;
    private static final int HUGE_LINK_MILLIS = 5000;

    private Controls() {}

    public static void connect(Environment page, Root game, KeyBindings bindings, PlayerInput input) {
        Keyboard.connect(page, game, bindings, input);
        new TouchControls(game, page.clock(), input);
        // Asking for gamepads makes the page wait for Chromium itself, which is busy for seconds with an address of
        // megabytes.
        List<CharSequence> link = page.address().fragmentParts();
        if (!link.isEmpty() && link.get(0).length() > HUGE_LINK) {
            page.clock().after(HUGE_LINK_MILLIS, () -> new Gamepads(page.clock(), input));
        } else {
            new Gamepads(page.clock(), input);
        }
    }

    /** Every button moves then, from under the thumbs. */
    public static void onPhoneTurned(Runnable action) {
        Dom.onWindow("orientationchange", event -> action.run());
    }

    /** The dialog in which keys, handling and sound are set. The presenter must have declared its settings. */
    public static void mountSettings(Environment page, Root body, KeyBindings bindings) {
        KeyTable.mount(body, bindings);
        SettingsForm.mount(body, page.settings());
        NumberFields.mount(body, page.settings(), page.notices());
    }

    /** Writes the player's key into each element that has {@code data-key}. */
    static void nameKeys(Root root, KeyBindings bindings) {
        for (Action action : Action.values()) {
            for (HTMLElement mention : root.all("[data-key=" + TextInput.keyword(action) + "]")) {
                Dom.text(mention, bindings.label(action));
            }
        }
    }

    /** Shows whatever {@code data-needs} an action that the mode has. */
    public static void showFor(Mode mode, Root root) {
        for (Action action : Action.values()) {
            for (HTMLElement element : root.all("[data-needs=" + TextInput.keyword(action) + "]")) {
                Dom.mark(element, "hidden", !action.existsIn(mode));
            }
        }
    }
}
