package masume.blocks.presenter.controls;

import masume.blocks.play.DPad;
import masume.blocks.play.Stick;
import org.jspecify.annotations.Nullable;

/** One gamepad, which turns its readings into presses and releases. */
public final class Gamepad {
    public static final int BUTTONS = 16;

    private static final int UP = 12;
    private static final int DOWN = 13;
    private static final int LEFT = 14;
    private static final int RIGHT = 15;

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

    /** On a pad that the browser does not know, any button may be anything. Face, shoulders and start do no harm. */
    private static final int HARMLESS_BUTTONS = 0b10_0011_1111;

    private final DPad dPad = new DPad();
    private final PlayerInput input;
    private final Stick stick;
    private final int usable;
    private int seenUp;
    private int down;

    public Gamepad(PlayerInput input, boolean standard) {
        this.input = input;
        stick = new Stick(standard);
        usable = standard ? -1 : HARMLESS_BUTTONS;
        // A switch that is on from the start is no press.
        seenUp = standard ? -1 : 0;
    }

    /** Given a bit for each pressed button, and the left stick. While the page is not attended, nothing is a press. */
    public void read(int buttons, double x, double y, boolean attended, double now) {
        seenUp |= ~buttons;
        stick.move(x, y, now);
        int next = (buttons & usable & seenUp)
                | bit(LEFT, stick.isLeft())
                | bit(RIGHT, stick.isRight())
                | bit(DOWN, stick.isDown());
        change(next, attended, now);
        if (dPad.hardDrops(isDown(UP), isDown(LEFT) || isDown(RIGHT) || isDown(DOWN), (int) now) && attended) {
            input.press(Action.HARD_DROP, now);
            input.release(Action.HARD_DROP, now);
        }
    }

    public void disconnect(double now) {
        change(0, false, now);
    }

    private void change(int next, boolean attended, double now) {
        int changed = next ^ down;
        down = next;
        for (int button = 0; button < BUTTONS; button++) {
            Action action = ACTIONS[button];
            if (action == null || (changed >> button & 1) == 0) {
                continue;
            }
            if (!isDown(button)) {
                input.release(action, now);
            } else if (attended && !(action == Action.PAUSE && input.proceed())) {
                input.press(action, now);
            } else {
                input.hold(action, now);
            }
        }
    }

    private boolean isDown(int button) {
        return (down >> button & 1) != 0;
    }

    private static int bit(int button, boolean on) {
        return on ? 1 << button : 0;
    }
}
