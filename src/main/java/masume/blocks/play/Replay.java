package masume.blocks.play;

import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;

/** A seed and timed inputs: a saved game, or a link. It holds no result, so a result can only be recomputed. */
public final class Replay {
    private static final Envelope ENVELOPE = new Envelope("b", 1);

    /** Ninety a second for the longest game. */
    private static final int MOST_STEPS = 4_000_000;

    private final Setup setup;
    private final Steps steps;
    private final int stepCount;
    private final int millis;

    Replay(Setup setup, Steps steps, int stepCount, int millis) {
        this.setup = setup;
        this.steps = steps;
        this.stepCount = stepCount;
        this.millis = millis;
    }

    public static Replay decode(String text) {
        return ENVELOPE.open(text, Replay::readVersion1);
    }

    private static Replay readVersion1(ByteReader in) {
        var setup = new Setup(in.oneOf(Mode.values()), in.number(), in.number(1, Setup.HIGHEST_FIRST_LEVEL));
        int millis = in.number(0, setup.mode().goal().millis());
        int count = in.number(0, MOST_STEPS);
        var model = new StepModel(RangeCoder.reading(in));
        var steps = new Steps();
        int time = 0;
        for (int i = 0; i < count; i++) {
            int code = model.command(0);
            int gap = model.gap(0);
            Refusal.checkIntact(code < Steps.CODES && gap <= millis - time);
            time += gap;
            steps.add(time, code);
        }

        return new Replay(setup, steps, count, millis);
    }

    public String encode() {
        var out = new ByteWriter()
                .number(setup.mode().ordinal())
                .number(setup.seed())
                .number(setup.firstLevel());
        RangeCoder coder = RangeCoder.writing(out.number(millis).number(stepCount));
        var model = new StepModel(coder);
        for (int i = 0; i < stepCount; i++) {
            model.command(steps.code(i));
            model.gap(steps.millis(i) - (i == 0 ? 0 : steps.millis(i - 1)));
        }
        coder.finish();
        return ENVELOPE.seal(out);
    }

    public Setup setup() {
        return setup;
    }

    public int millis() {
        return millis;
    }

    public boolean hasInput() {
        return stepCount > 0;
    }

    /** The game as it stood at the end, ready to be played on. */
    public Run toEnd() {
        return new Playback().at(millis);
    }

    /** Shows any moment of the replay. Going forward continues; going back starts again. */
    public final class Playback {
        private Run run = new Run(setup);
        private int next;

        public Run at(int moment) {
            if (moment < run.game().millis()) {
                run = new Run(setup);
                next = 0;
            }
            for (; next < stepCount && steps.millis(next) <= moment; next++) {
                tickUntil(steps.millis(next));
                run.apply(steps.input(next));
            }
            tickUntil(Math.min(moment, millis));
            return run;
        }

        private void tickUntil(int moment) {
            Game game = run.game();
            while (game.millis() < moment && !game.isOver()) {
                game.tick();
            }
        }
    }
}
