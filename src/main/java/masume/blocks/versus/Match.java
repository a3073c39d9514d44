package masume.blocks.versus;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.play.Track;
import masume.core.Refusal;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** Rounds until one side has won two. */
public final class Match {
    public static final int WINS = 2;

    /** Draws alone could go on for ever. */
    static final int MOST_ROUNDS = 9;

    private final List<MatchRound> rounds = new ArrayList<>();
    private final int seed;

    /** With its first round. */
    public Match(int seed) {
        this(seed, new Track(), new Track());
    }

    Match(int seed, Track first, Track second) {
        this.seed = seed;
        addRound(first, second);
    }

    public int seed() {
        return seed;
    }

    public int size() {
        return rounds.size();
    }

    public MatchRound round(int index) {
        return rounds.get(index);
    }

    public MatchRound latest() {
        return rounds.get(rounds.size() - 1);
    }

    public void addRound() {
        addRound(new Track(), new Track());
    }

    void addRound(Track first, Track second) {
        Refusal.checkIntact(size() < MOST_ROUNDS);
        rounds.add(new MatchRound(seedOf(seed, size()), first, second));
    }

    static int seedOf(int matchSeed, int round) {
        return Rng.mix(matchSeed) + round;
    }

    public int wins(Side side) {
        return winsBefore(size(), side);
    }

    int winsBefore(int round, Side side) {
        int wins = 0;
        for (int i = 0; i < round; i++) {
            wins += round(i).winner() == side ? 1 : 0;
        }
        return wins;
    }

    public boolean isOver() {
        return Math.max(wins(Side.FIRST), wins(Side.SECOND)) >= WINS || (size() == MOST_ROUNDS && latest().isOver());
    }

    /** Null while they are level. */
    public @Nullable Side leader() {
        int lead = wins(Side.FIRST) - wins(Side.SECOND);
        return lead == 0 ? null : lead > 0 ? Side.FIRST : Side.SECOND;
    }

    public Effort effort(Side side) {
        var sum = new Effort(0, 0, 0);
        for (MatchRound round : rounds) {
            sum = sum.plus(round.effort(side));
        }
        return sum;
    }
}
