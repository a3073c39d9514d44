package masume.blocks.play;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;

/** Plays a replay through once, as work, and keeps copies of the game on the way. From then on any moment is near one. */
public final class Playback implements Work {
    private static final int STRIDE_STEPS = 500;
    private static final int STRIDE_MILLIS = 10_000;

    /** There is a copy for each such part of the time, and of the steps, unless that is less than a stride. */
    private static final int PARTS = 250;

    /** A game, the next step to give it, and the time up to which it has had them. */
    private final class Position {
        final Run run;
        int next;
        int millis;

        Position(Run run) {
            this.run = run;
        }

        Position copy() {
            var copy = new Position(new Run(run));
            copy.next = next;
            copy.millis = millis;
            return copy;
        }

        void advance(int moment, int stepLimit) {
            for (; next < steps.size() && steps.millis(next) <= moment; next++) {
                if (next == stepLimit) {
                    return;
                }
                millis = steps.millis(next);
                run.game().tickUntil(millis);
                run.apply(steps.input(next));
            }
            millis = moment;
            run.game().tickUntil(moment);
        }
    }

    private final List<Position> kept = new ArrayList<>();
    private final Replay replay;
    private final Steps reader;
    private final Track steps;
    private final Position front;
    private Position shown;

    public Playback(Replay replay) {
        this(replay, new Run(replay.setup()));
    }

    private Playback(Replay replay, Run start) {
        this.replay = replay;
        reader = new Steps(replay);
        steps = reader.track();
        front = new Position(start);
        kept.add(front.copy());
        shown = front.copy();
    }

    /** Its runs are {@linkplain Run#judged judged}. */
    public static Playback judged(Replay replay) {
        return new Playback(replay, Run.judged(replay.setup()));
    }

    @Override
    public boolean step() {
        reader.readUpTo(front.next + STRIDE_STEPS + 1);
        front.advance(Math.min(replay.millis(), front.millis + STRIDE_MILLIS), front.next + STRIDE_STEPS);
        Position last = kept.get(kept.size() - 1);
        if (front.next - last.next > replay.stepCount() / PARTS
                || front.millis - last.millis > replay.millis() / PARTS) {
            kept.add(front.copy());
        }
        return front.next < replay.stepCount() || front.millis < replay.millis();
    }

    @Override
    public int percent() {
        return 100 * front.next / (replay.stepCount() + 1);
    }

    /** Once the work is done, this is the game at its end, which can be played on. */
    public Run end() {
        return front.run;
    }

    /** The work must be done. A small step forward continues the game that was last returned, so that its events are heard. */
    public Run at(int moment) {
        int until = Math.min(moment, replay.millis());
        if (until < shown.millis || until > shown.millis + 1000) {
            int nearest = kept.size() - 1;
            while (kept.get(nearest).millis > until) {
                nearest--;
            }
            shown = kept.get(nearest).copy();
        }
        shown.advance(until, replay.stepCount());
        return shown.run;
    }
}
