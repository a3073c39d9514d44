package masume.blocks.play;

import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.EnvelopeReader;

/** A seed and timed inputs: a saved game, or a link. It holds no result, so a result can only be recomputed. */
public final class Replay {
    private static final Envelope ENVELOPE = new Envelope("b", 1);

    /** Ninety a second for the longest game. */
    private static final int MOST_STEPS = 4_000_000;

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
    public static EnvelopeReader reader(CharSequence link) {
        return ENVELOPE.reader(link);
    }

    public static Replay from(EnvelopeReader reader) {
        return reader.read(Replay::readVersion1);
    }

    private static Replay readVersion1(ByteReader in) {
        var setup = new Setup(in.oneOf(Mode.games()), in.number(), in.number(1, Setup.HIGHEST_FIRST_LEVEL));
        return readSteps(in, setup, false);
    }

    /** What {@link #writeSteps} wrote. */
    public static Replay readSteps(ByteReader in, Setup setup) {
        return readSteps(in, setup, true);
    }

    private static Replay readSteps(ByteReader in, Setup setup, boolean hasLength) {
        int millis = in.upTo(setup.mode().goal().millis(), "data.too-many-minutes", 60_000);
        int count = in.upTo(MOST_STEPS, "data.too-many-moves", 1);
        Track.checkPace(count, millis);
        var replay = new Replay(setup, millis, count, in.raw(hasLength ? in.count() : in.remaining()));
        // Reading more is left to whoever plays it, a little at a time.
        new Steps(replay).step();
        return replay;
    }

    /** For a format that holds several games, and knows their setups. */
    public static void writeSteps(ByteWriter out, Track track, int millis) {
        var steps = new StepWriter();
        for (int i = 0; i < track.size() && track.millis(i) <= millis; i++) {
            steps.add(track.millis(i), track.input(i));
        }
        byte[] coded = steps.bytes();
        out.number(millis).number(steps.count()).number(coded.length).raw(coded);
    }

    public String encode() {
        var out = new ByteWriter()
                .number(setup.mode().ordinal())
                .number(setup.seed())
                .number(setup.firstLevel());
        return ENVELOPE.wrap(out.number(millis).number(stepCount).raw(codedSteps));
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

    public int stepCount() {
        return stepCount;
    }

    byte[] codedSteps() {
        return codedSteps;
    }
}
