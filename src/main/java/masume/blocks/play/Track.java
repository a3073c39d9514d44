package masume.blocks.play;

import java.util.Arrays;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.Input;
import masume.core.Refusal;

/** A game's inputs, each with its millisecond. An hour has many, so they are packed. */
public final class Track {
    /** An input's place here is its code, in a replay and between friends. */
    private static final List<Input> BY_CODE = List.of(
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
            Input.Repeat.SOFT_DROP);

    /** Fifty a second, and a thousand to spare: twice what a button that fires by itself can do. */
    private static final int MILLIS_PER_DROP = 20;

    private static final int SPARE_DROPS = 1000;

    /** One press can set off thirty steps, where repeats are instant. */
    private static final int MOST_STEPS_PER_MILLI = 2;

    private static final int SPARE_STEPS = 20_000;

    private int[] packed = new int[64];
    private int size;
    private int drops;
    private int until;

    static int codeOf(Input input) {
        return BY_CODE.indexOf(input);
    }

    /** Refuses more steps than fit in the time. */
    public static void checkPace(int steps, int millis) {
        if (steps > SPARE_STEPS + MOST_STEPS_PER_MILLI * millis) {
            throw new Refusal("data.inhuman");
        }
    }

    public void add(int millis, Input input) {
        append(millis, codeOf(input));
    }

    /** A stranger's step, so long after the one before. It is refused if it makes no sense, or comes after the latest moment. */
    public void addChecked(int gap, int code, int latest) {
        int before = millisBefore(size);
        Refusal.checkIntact(
                code >= 0 && code < BY_CODE.size() && gap >= 0 && gap <= latest - before && before + gap >= until);
        if (BY_CODE.get(code) == Command.HARD_DROP && ++drops > SPARE_DROPS + (before + gap) / MILLIS_PER_DROP) {
            throw new Refusal("data.inhuman");
        }
        append(before + gap, code);
    }

    private void append(int millis, int code) {
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = millis << 4 | code;
        until = millis;
    }

    /** No input is missing before this moment. More may follow in it. */
    public int until() {
        return until;
    }

    public void extendTo(int millis) {
        until = Math.max(until, millis);
    }

    public int size() {
        return size;
    }

    public int millis(int index) {
        return packed[index] >> 4;
    }

    public int millisBefore(int index) {
        return index == 0 ? 0 : millis(index - 1);
    }

    public int code(int index) {
        return packed[index] & 15;
    }

    public Input input(int index) {
        return BY_CODE.get(code(index));
    }
}
