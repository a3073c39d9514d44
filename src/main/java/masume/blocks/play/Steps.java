package masume.blocks.play;

import masume.core.ByteReader;
import masume.core.Work;

/** Unpacks a replay's inputs into a track. */
public final class Steps implements Work {
    private static final int STRIDE = 5000;

    private final Track track = new Track();
    private final Replay replay;
    private final ByteReader in;
    private final StepModel model;

    public Steps(Replay replay) {
        this.replay = replay;
        in = new ByteReader(replay.codedSteps());
        model = new StepModel(RangeCoder.reading(in));
    }

    /** As far as it has been read. */
    public Track track() {
        return track;
    }

    @Override
    public boolean step() {
        readUpTo(track.size() + STRIDE);
        return track.size() < replay.stepCount();
    }

    /** Until there are so many, or all. */
    void readUpTo(int count) {
        while (track.size() < Math.min(count, replay.stepCount())) {
            int code = model.command(0);
            track.addChecked(model.gap(0), code, replay.millis());
        }
        if (track.size() == replay.stepCount()) {
            in.end();
            track.extendTo(replay.millis());
        }
    }
}
