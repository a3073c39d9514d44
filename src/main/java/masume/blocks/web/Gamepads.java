package masume.blocks.web;

import masume.blocks.presenter.controls.Gamepad;
import masume.blocks.presenter.controls.PlayerInput;
import masume.browser.Dom;
import masume.browser.widget.Dialogs;
import masume.page.time.Clock;
import masume.page.time.FrameLoop;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Polls the gamepads, for as long as one is connected. */
final class Gamepads {
    /** Browsers have four places for them. */
    private final @Nullable Gamepad[] pads = new Gamepad[4];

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
        JSObject all = devices();
        for (int place = 0; place < pads.length; place++) {
            JSObject device = deviceAt(all, place);
            Gamepad pad = pads[place];
            if (device != null) {
                pad = pad == null ? new Gamepad(input, isStandard(device)) : pad;
                pads[place] = pad;
                pad.read(
                        buttonsOf(device),
                        axis(device, 0),
                        axis(device, 1),
                        Dom.hasFocus() && !Dialogs.isAnyOpen(),
                        clock.now());
                loop.request();
            } else if (pad != null) {
                pad.disconnect(clock.now());
                pads[place] = null;
            }
        }
    }

    private static int buttonsOf(JSObject device) {
        int buttons = 0;
        for (int button = 0; button < Gamepad.BUTTONS; button++) {
            buttons |= isPressed(device, button) ? 1 << button : 0;
        }
        return buttons;
    }

    @JSBody(script = "return navigator.getGamepads();")
    private static native JSObject devices();

    @JSBody(
            params = {"all", "place"},
            script = "return all[place] || null;")
    private static native @Nullable JSObject deviceAt(JSObject all, int place);

    @JSBody(params = "pad", script = "return pad.mapping === 'standard';")
    private static native boolean isStandard(JSObject device);

    @JSBody(
            params = {"pad", "n"},
            script = "return !!(pad.buttons[n] && pad.buttons[n].pressed);")
    private static native boolean isPressed(JSObject device, int button);

    @JSBody(
            params = {"pad", "n"},
            script = "return pad.axes[n] || 0;")
    private static native double axis(JSObject device, int axis);
}
