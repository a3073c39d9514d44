package masume.blocks.presenter.versus.friend;

import masume.blocks.versus.Match;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.page.time.Clock;
import masume.room.Guest;
import masume.room.Person;
import org.jspecify.annotations.Nullable;

/** Whose the match in a room is, and for how long the host keeps their place while they are not connected. */
public final class RivalsPlace {
    public static final Person NOBODY = new Person("", "");

    private static final int RELOAD_MILLIS = 10_000;
    private static final int OUTAGE_MILLIS = 60_000;

    private final Clock clock;
    private final FriendMatch match;
    private Person rival;

    /** Null while they are connected. */
    private Guest.@Nullable Departure departure;

    private double since;

    /** The rival is not connected yet, and may be awaited. */
    public RivalsPlace(Clock clock, FriendMatch match, Person rival, boolean awaited) {
        this.clock = clock;
        this.match = match;
        this.rival = rival;
        depart(awaited ? Guest.Departure.LOST : Guest.Departure.QUIT);
    }

    public Person rival() {
        return rival;
    }

    public boolean belongsToOtherThan(Person person) {
        return !rival.is(NOBODY) && !rival.is(person);
    }

    public void arrive(Person person) {
        rival = person;
        departure = null;
    }

    public void depart(Guest.Departure how) {
        departure = how;
        since = clock.now();
    }

    /** The time in which the host could not be reached does not count. */
    public void restart() {
        since = clock.now();
    }

    /** They are connected, or their place is kept. */
    public boolean isAwaited() {
        return departure == null || keptFor() != null;
    }

    public @Nullable Person keptFor() {
        return departure != null && !rival.is(NOBODY) && clock.now() - since < keptMillis() ? rival : null;
    }

    private int keptMillis() {
        Match played = match.match();
        boolean goesOn =
                played != null && !played.isOver() && played.latest().claimOf(Side.SECOND) != MatchRound.Claim.FORFEIT;
        if (!(match.phase() instanceof Phase.Lobby) || (departure == Guest.Departure.LOST && goesOn)) {
            return OUTAGE_MILLIS;
        }
        return departure == Guest.Departure.QUIT ? 0 : RELOAD_MILLIS;
    }
}
