package masume.blocks.play;

import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.core.Unsealing;

/** A seed and timed inputs: a saved game, or a link. It holds no result, so a result can only be recomputed. */
public final class Replay {
    private static final Envelope ENVELOPE = new Envelope("b", 1);

    /** Ninety a second for the longest game. */
    private static final int MOST_STEPS = 4_000_000;

    /** One press can set off thirty steps, where repeats are instant. */
    private static final int MOST_STEPS_PER_MILLI = 2;

    private static final int SPARE_STEPS = 20_000;

    /** Reading more is left to a {@link Playback}, which does it a little at a time. */
    private static final int CHECKED_STEPS = 5000;

    private final Setup setup;
    private final int millis;
    private final int stepCount;
    private final byte[] codedSteps;

    Replay(Setup setup, int millis, int stepCount, byte[] codedSteps) {
        this.setup = setup;
        this.millis = millis;
        this.stepCount = stepCount;
        this.codedSteps = codedSteps;
    }

    public static Replay decode(String text) {
        return ENVELOPE.open(text, Replay::readVersion1);
    }

    /** A link may be long, so a page takes this work in slices, and then calls {@link #from}. */
    public static Unsealing unseal(CharSequence link) {
        return ENVELOPE.unseal(link);
    }

    public static Replay from(Unsealing unsealed) {
        return unsealed.read(Replay::readVersion1);
    }

    private static Replay readVersion1(ByteReader in) {
        var setup = new Setup(in.oneOf(Mode.games()), in.number(), in.number(1, Setup.HIGHEST_FIRST_LEVEL));
        int millis = in.number(0, setup.mode().goal().millis());
        int count = in.number(0, MOST_STEPS);
        if (count > SPARE_STEPS + MOST_STEPS_PER_MILLI * millis) {
            throw new Refusal("data.inhuman");
        }
        var replay = new Replay(setup, millis, count, in.raw(in.remaining()));
        new Steps(replay).readUpTo(CHECKED_STEPS);
        return replay;
    }

    public String encode() {
        var out = new ByteWriter()
                .number(setup.mode().ordinal())
                .number(setup.seed())
                .number(setup.firstLevel());
        return ENVELOPE.seal(out.number(millis).number(stepCount).raw(codedSteps));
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

    int stepCount() {
        return stepCount;
    }

    byte[] codedSteps() {
        return codedSteps;
    }

    /** The game as it stood at the end, ready to be played on. A page does this work in slices. */
    public Run toEnd() {
        var playback = new Playback(this);
        playback.finish();
        return playback.end();
    }
}
