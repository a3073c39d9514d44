package masume.blocks.versus;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.play.Steps;
import masume.core.Refusal;
import masume.core.Work;

/** Plays a match's replay through once, as work, and keeps copies on the way. Its rounds then follow each other on one timeline. */
public final class MatchPlayback implements Work {
    /** For so long a round's last moment stays, before the next round begins. */
    private static final int GAP_MILLIS = 1500;

    private static final int STRIDE_MILLIS = 2000;
    private static final int MILLIS_BETWEEN_COPIES = 30_000;

    /** A round at some time, with its number, and where it starts on the timeline. */
    public record Moment(MatchRound round, int index, int start) {
        int position() {
            return start + round.millis();
        }

        Moment copy() {
            return new Moment(round.copy(), index, start);
        }
    }

    private final List<Steps> steps = new ArrayList<>();
    private final List<Moment> kept = new ArrayList<>();
    private final MatchReplay replay;
    private final Match match;
    private int unpacked;
    private int start;
    private int played;
    private Moment shown;

    public MatchPlayback(MatchReplay replay) {
        this.replay = replay;
        for (MatchReplay.Part part : replay.parts()) {
            steps.add(new Steps(part.inputs()));
        }
        match = new Match(replay.seed(), steps.get(0).track(), steps.get(1).track());
        shown = keep().copy();
    }

    private Moment keep() {
        kept.add(new Moment(match.latest().copy(), match.size() - 1, start));
        return kept.get(kept.size() - 1);
    }

    @Override
    public boolean step() {
        if (unpacked < steps.size()) {
            unpacked += steps.get(unpacked).step() ? 0 : 1;
            return true;
        }
        played += STRIDE_MILLIS;
        match.latest().follow(played);
        if (match.latest().millis() < played - Exchange.DELAY_MILLIS) {
            return endRound();
        }
        if (played % MILLIS_BETWEEN_COPIES == 0) {
            keep();
        }
        return true;
    }

    private boolean endRound() {
        int next = 2 * match.size();
        for (Side side : Side.values()) {
            match.latest()
                    .claim(side, replay.parts().get(next - 2 + side.ordinal()).claim());
        }
        if (next == steps.size()) {
            return false;
        }
        Refusal.checkIntact(match.latest().isOver() && !match.isOver());
        start = length() + GAP_MILLIS;
        played = 0;
        match.addRound(steps.get(next).track(), steps.get(next + 1).track());
        keep();
        return true;
    }

    @Override
    public int percent() {
        return 200 * (match.size() - 1) / steps.size();
    }

    /** Once the work is done, this is the match at its end, which can be played on. */
    public Match end() {
        return match;
    }

    public int length() {
        return start + match.latest().millis();
    }

    /** The work must be done. A small step forward continues the round that was last returned, so that its events are heard. */
    public Moment at(int position) {
        int nearest = kept.size() - 1;
        while (kept.get(nearest).position() > position) {
            nearest--;
        }
        if (kept.get(nearest).index() != shown.index()
                || position < shown.position()
                || position > shown.position() + 2 * GAP_MILLIS) {
            shown = kept.get(nearest).copy();
        }
        shown.round().follow(position - shown.start());
        return shown;
    }

    /** Of the rounds before this one. */
    public int winsBefore(Moment moment, Side side) {
        return match.winsBefore(moment.index(), side);
    }
}
