package masume.blocks.play;

import java.util.Arrays;
import masume.blocks.Command;
import masume.blocks.Input;

/** Inputs, each with the millisecond at which it was given. An hour of play is a lot of them, so they are packed. */
final class Steps {
    /** An input's place here is its code in a replay. */
    private static final Input[] BY_CODE = {
        Command.LEFT,
        Command.RIGHT,
        Command.SOFT_DROP,
        Command.HARD_DROP,
        Command.TURN_RIGHT,
        Command.TURN_LEFT,
        Command.HALF_TURN,
        Command.HOLD,
        Command.UNDO,
        Input.Repeat.LEFT,
        Input.Repeat.RIGHT,
        Input.Repeat.SOFT_DROP
    };

    static final int CODES = BY_CODE.length;

    private int[] packed = new int[64];
    private int size;

    void add(int millis, Input input) {
        int code = 0;
        while (BY_CODE[code].command() != input.command()
                || (BY_CODE[code] instanceof Input.Repeat) != (input instanceof Input.Repeat)) {
            code++;
        }
        add(millis, code);
    }

    void add(int millis, int code) {
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = millis << 4 | code;
    }

    int size() {
        return size;
    }

    int millis(int index) {
        return packed[index] >> 4;
    }

    int code(int index) {
        return packed[index] & 15;
    }

    Input input(int index) {
        return BY_CODE[code(index)];
    }
}
