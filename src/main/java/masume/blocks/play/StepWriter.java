package masume.blocks.play;

import masume.blocks.Input;

/** Compresses inputs as they come, so that saving a long game takes no longer than copying it. */
final class StepWriter {

    private final RangeCoder coder = RangeCoder.writing();
    private final StepModel model = new StepModel(coder);
    private int count;
    private int lastMillis;

    void add(int millis, Input input) {
        model.command(Track.codeOf(input));
        model.gap(millis - lastMillis);
        lastMillis = millis;
        count++;
    }

    int count() {
        return count;
    }

    byte[] bytes() {
        return coder.finished();
    }
}
