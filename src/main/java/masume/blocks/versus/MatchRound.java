package masume.blocks.versus;

import java.util.function.Consumer;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Run;
import masume.blocks.play.Track;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Two games that send each other garbage, until one tops out. All of it follows from the seed and the two sides' timed
 * inputs, in whatever portions those come.
 */
public final class MatchRound implements Contest {
    /** For one side: over 130 a second, for the hour that a round can last. */
    public static final int MOST_STEPS = 500_000;

    /** How far one game may be ahead of what is known of the other. */
    public static final int LONGEST_LEAD_MILLIS = Exchange.DELAY_MILLIS - 1;

    /** What a side has said on stopping a round that neither had lost yet. */
    public enum Claim {
        NONE,
        /** It gave up, or was away for too long. */
        FORFEIT,
        /** It was there, and waited in vain. */
        WIN
    }

    private final class Seat {
        final Lane lane;
        Consumer<GameEvent> listener = event -> {};
        Claim claim = Claim.NONE;

        Seat(Side side, Lane lane) {
            this.lane = lane;
            lane.run().listen(event -> {
                if (event instanceof GameEvent.Scored scored) {
                    exchange(side, scored);
                }
                listener.accept(event);
            });
        }
    }

    private final Exchange exchange;
    private final Seat first;
    private final Seat second;

    public MatchRound(int seed) {
        this(seed, new Track(), new Track());
    }

    MatchRound(int seed, Track givenFirst, Track givenSecond) {
        this(new Exchange(), new Lane(setupOf(seed), givenFirst), new Lane(setupOf(seed), givenSecond));
    }

    private MatchRound(Exchange exchange, Lane firstLane, Lane secondLane) {
        this.exchange = exchange;
        first = new Seat(Side.FIRST, firstLane);
        second = new Seat(Side.SECOND, secondLane);
    }

    static Setup setupOf(int seed) {
        return new Setup(Mode.VERSUS, seed, 1);
    }

    MatchRound copy() {
        return new MatchRound(exchange.copy(), new Lane(first.lane), new Lane(second.lane));
    }

    private Seat seat(Side side) {
        return side == Side.FIRST ? first : second;
    }

    public Lane lane(Side side) {
        return seat(side).lane;
    }

    @Override
    public Run run(Side side) {
        return lane(side).run();
    }

    private Game game(Side side) {
        return run(side).game();
    }

    @Override
    public void listen(Side side, Consumer<GameEvent> listener) {
        seat(side).listener = listener;
    }

    private void exchange(Side side, GameEvent.Scored scored) {
        Game game = game(side);
        int hole = new Rng(Rng.mix(game.setup().seed()) + scored.tally().pieces()).below(Field.WIDTH);
        exchange.settle(millis() - 1);
        for (int risen : exchange.add(
                side, new Exchange.Lock(game.millis(), scored.lock().rows() > 0, Attack.of(scored), hole))) {
            game.raiseGarbage(risen);
        }
    }

    @Override
    public int limit(Side side) {
        return game(side.other()).millis() + LONGEST_LEAD_MILLIS;
    }

    /** Lets both sides follow what they have been given, up to this moment at most. */
    public void follow(int moment) {
        boolean moving = true;
        while (moving) {
            moving = first.lane.follow(Math.min(moment, limit(Side.FIRST)));
            moving |= second.lane.follow(Math.min(moment, limit(Side.SECOND)));
        }
    }

    /** How far both sides have come. At the end, that is the round's length. */
    public int millis() {
        return Math.min(game(Side.FIRST).millis(), game(Side.SECOND).millis());
    }

    private int millisOf(Side side) {
        return isOver() ? millis() : game(side).millis();
    }

    @Override
    public Meter meter(Side side) {
        return exchange.meter(side, millisOf(side));
    }

    @Override
    public Effort effort(Side side) {
        return exchange.effort(side, millisOf(side));
    }

    public Claim claimOf(Side side) {
        return seat(side).claim;
    }

    /** A side's first word stands. */
    public void claim(Side side, Claim claim) {
        if (claimOf(side) == Claim.NONE) {
            seat(side).claim = claim;
        }
    }

    /** The other must be known to have lived through that millisecond, or to have ended in it too. */
    private boolean hasFallen(Side side) {
        Game own = game(side);
        Game other = game(side.other());
        return own.isOver() && (other.millis() > own.millis() || (other.millis() == own.millis() && other.isOver()));
    }

    /** Whether play itself has decided the round, which beats any claim. */
    public boolean isPlayedOut() {
        return hasFallen(Side.FIRST) || hasFallen(Side.SECOND);
    }

    @Override
    public boolean isOver() {
        return isPlayedOut() || first.claim != Claim.NONE || second.claim != Claim.NONE;
    }

    private boolean hasLost(Side side) {
        return isPlayedOut() ? hasFallen(side) : claimOf(side) == Claim.FORFEIT || claimOf(side.other()) == Claim.WIN;
    }

    @Override
    public @Nullable Side winner() {
        return hasLost(Side.FIRST) == hasLost(Side.SECOND) ? null : hasLost(Side.FIRST) ? Side.SECOND : Side.FIRST;
    }
}
