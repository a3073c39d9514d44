package masume.blocks.play;

import java.util.Arrays;
import masume.blocks.Command;

/** Commands, each with the millisecond at which it was given. An hour of play is a lot of them, so they are packed. */
final class Steps {
    private static final Command[] COMMANDS = Command.values();

    private int[] packed = new int[64];
    private int size;

    void add(int millis, Command command) {
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = millis << 4 | command.ordinal();
    }

    int size() {
        return size;
    }

    int millis(int index) {
        return packed[index] >> 4;
    }

    Command command(int index) {
        return COMMANDS[packed[index] & 15];
    }
}
