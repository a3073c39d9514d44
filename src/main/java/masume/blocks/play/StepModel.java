package masume.blocks.play;

/**
 * Predicts a replay's next step for the range coder. Commands follow each other in habits, and a held key's repeats
 * come at the same gap every time, so both cost next to nothing. Each method takes the value when writing, and
 * returns it when reading.
 */
final class StepModel {
    private static final int COMMAND_BITS = 4;
    private static final int LENGTH_BITS = 5;
    private static final int CONTEXTS = 2 << COMMAND_BITS;

    private final RangeCoder coder;
    private final int[][] commandOdds = new int[1 << COMMAND_BITS][1 << COMMAND_BITS];
    private final int[][] sameGapOdds = new int[CONTEXTS][2];
    private final int[][] lengthOdds = new int[2][1 << LENGTH_BITS];
    private final int[] lastGap = new int[CONTEXTS];
    private int previous;
    private int context;

    StepModel(RangeCoder coder) {
        this.coder = coder;
    }

    int command(int value) {
        int command = coder.symbol(value, COMMAND_BITS, commandOdds[previous]);
        context = 2 * command + (command == previous ? 1 : 0);
        previous = command;
        return command;
    }

    /** The milliseconds since the step before: as last time, or else a length and then that many plain bits. */
    int gap(int value) {
        if (coder.symbol(value == lastGap[context] ? 1 : 0, 1, sameGapOdds[context]) == 0) {
            int length = coder.symbol(32 - Integer.numberOfLeadingZeros(value), LENGTH_BITS, lengthOdds[context & 1]);
            lastGap[context] = length == 0 ? 0 : 1 << (length - 1) | coder.plain(value, length - 1);
        }
        return lastGap[context];
    }
}
