package masume.blocks.web;

import masume.blocks.play.DPad;
import masume.blocks.presenter.Action;
import masume.blocks.presenter.PlayerInput;
import masume.browser.Dom;
import masume.browser.widget.Dialogs;
import masume.page.Clock;
import masume.page.FrameLoop;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Polls gamepads of the standard layout, for as long as one is connected. */
final class Gamepads {
    private static final int UP = 12;
    private static final int DOWN = 13;
    private static final int LEFT = 14;
    private static final int RIGHT = 15;
    private static final double STICK_THRESHOLD = 0.55;

    /** By button number: the four face buttons, shoulders, triggers, select, start, sticks and the d-pad. */
    private static final @Nullable Action[] ACTIONS = {
        Action.TURN_LEFT,
        Action.TURN_RIGHT,
        Action.HALF_TURN,
        Action.HARD_DROP,
        Action.HOLD,
        Action.HOLD,
        Action.UNDO,
        null,
        Action.RESTART,
        Action.PAUSE,
        null,
        null,
        null,
        Action.SOFT_DROP,
        Action.LEFT,
        Action.RIGHT
    };

    private final DPad dPad = new DPad();
    private final boolean[] down = new boolean[ACTIONS.length];
    private final Clock clock;
    private final FrameLoop loop;
    private final PlayerInput input;

    Gamepads(Clock clock, PlayerInput input) {
        this.clock = clock;
        this.input = input;
        loop = new FrameLoop(clock, this::poll);
        Dom.onWindow("gamepadconnected", event -> loop.request());
    }

    private void poll() {
        JSObject pads = connected();
        for (int button = 0; button < ACTIONS.length; button++) {
            boolean pressed = isPressed(pads, button) || isStickToward(pads, button);
            Action action = ACTIONS[button];
            if (action != null && pressed != down[button]) {
                if (!pressed) {
                    input.release(action, clock.now());
                } else if (Dom.hasFocus() && !Dialogs.isAnyOpen()) {
                    input.press(action, clock.now());
                }
            }
            down[button] = pressed;
        }
        if (dPad.hardDrops(down[UP], down[LEFT] || down[RIGHT] || down[DOWN], (int) clock.now())) {
            input.press(Action.HARD_DROP, clock.now());
        }
        if (count(pads) > 0) {
            loop.request();
        }
    }

    /** The stick never hard-drops: it passes through up too easily. */
    private static boolean isStickToward(JSObject pads, int button) {
        return button > UP && isTilted(pads, button == DOWN ? 1 : 0, (button == LEFT ? -1 : 1) / STICK_THRESHOLD);
    }

    @JSBody(script = "return [].filter.call(navigator.getGamepads(), Boolean);")
    private static native JSObject connected();

    @JSBody(params = "pads", script = "return pads.length;")
    private static native int count(JSObject pads);

    @JSBody(
            params = {"pads", "n"},
            script = "return pads.some(function (pad) { return pad.buttons[n] && pad.buttons[n].pressed; });")
    private static native boolean isPressed(JSObject pads, int button);

    @JSBody(
            params = {"pads", "axis", "scale"},
            script = "return pads.some(function (pad) { return pad.axes[axis] * scale > 1; });")
    private static native boolean isTilted(JSObject pads, int axis, double scale);
}
