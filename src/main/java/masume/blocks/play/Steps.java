package masume.blocks.play;

import java.util.Arrays;
import masume.blocks.Command;
import masume.blocks.Input;
import masume.core.ByteReader;
import masume.core.Refusal;

/** A replay's inputs, each with its millisecond, as far as they have been read. An hour has many, so they are packed. */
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

    /** Fifty a second, and a thousand to spare: twice what a button that fires by itself can do. */
    private static final int MILLIS_PER_DROP = 20;

    private static final int SPARE_DROPS = 1000;

    private final Replay replay;
    private final ByteReader in;
    private final StepModel model;
    private int[] packed = new int[64];
    private int size;
    private int drops;

    Steps(Replay replay) {
        this.replay = replay;
        in = new ByteReader(replay.codedSteps());
        model = new StepModel(RangeCoder.reading(in));
    }

    static int codeOf(Input input) {
        int code = 0;
        while (BY_CODE[code].command() != input.command()
                || (BY_CODE[code] instanceof Input.Repeat) != (input instanceof Input.Repeat)) {
            code++;
        }
        return code;
    }

    /** Until there are so many, or all. */
    void readUpTo(int count) {
        while (size < Math.min(count, replay.stepCount())) {
            readOne();
        }
        if (size == replay.stepCount()) {
            in.end();
        }
    }

    private void readOne() {
        int before = size == 0 ? 0 : millis(size - 1);
        int code = model.command(0);
        int gap = model.gap(0);
        Refusal.checkIntact(code < BY_CODE.length && gap >= 0 && gap <= replay.millis() - before);
        if (BY_CODE[code] == Command.HARD_DROP && ++drops > SPARE_DROPS + (before + gap) / MILLIS_PER_DROP) {
            throw new Refusal("data.inhuman");
        }
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = (before + gap) << 4 | code;
    }

    int size() {
        return size;
    }

    int millis(int index) {
        return packed[index] >> 4;
    }

    Input input(int index) {
        return BY_CODE[packed[index] & 15];
    }
}
