package masume.blocks.presenter.controls;

import java.util.HashMap;
import java.util.Map;
import masume.page.Environment;
import masume.page.HeldKeys;

/** Turns the keys that are down into actions. The system's key repeat is ignored, as the game times its own. */
public final class KeyboardPlayer implements HeldKeys.Listener {
    /** A key may be bound anew while it is down, and must let go of what it took hold of. */
    private final Map<String, Action> taken = new HashMap<>();

    private final KeyBindings bindings;
    private final PlayerInput input;
    private final HeldKeys keys;
    private boolean acting;

    public KeyboardPlayer(Environment page, KeyBindings bindings, PlayerInput input) {
        this.bindings = bindings;
        this.input = input;
        keys = new HeldKeys(page, this);
    }

    public HeldKeys keys() {
        return keys;
    }

    /**
     * Tells whether the key is the game's, so that the browser must not act on it. One that a dialog or a control has
     * first pick of is only noted as down. Ctrl belongs to the browser, unless it is bound and a game is running.
     */
    public boolean press(HeldKeys.Stroke stroke, boolean repeat, boolean free) {
        boolean playsWithControl = input.isPlaying()
                && (bindings.actionOf("ControlLeft") != null || bindings.actionOf("ControlRight") != null);
        acting = free
                && input.wantsKeys()
                && !stroke.meta()
                && (!stroke.control() || playsWithControl)
                && bindings.actionOf(stroke.code()) != null;
        keys.press(stroke, repeat);
        return acting;
    }

    @Override
    public void down(String code, boolean fresh, double time) {
        Action action = bindings.actionOf(code);
        if (action == null) {
            return;
        }
        taken.put(code, action);
        if (fresh && acting) {
            input.press(action, time);
        } else {
            input.hold(action, time);
        }
    }

    @Override
    public void up(String code, double time) {
        Action action = taken.remove(code);
        if (action != null) {
            input.release(action, time);
        }
    }
}
