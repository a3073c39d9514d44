package masume.blocks.presenter.versus.friend;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import masume.blocks.versus.MatchRound;
import masume.page.time.Clock;
import masume.page.time.Timer;

/**
 * Holds a round still: before it begins, or because a page is hidden or the connection is lost. Whoever stops the round, or
 * can go on again, calls with a new number, and the other answers. The hold ends when both have said that they can go on, or
 * after ten seconds.
 */
final class RoundHold {
    interface Game {
        /** Stops the player's game, if it runs, and tells its millisecond. */
        int freeze();

        boolean canGoOn();

        /** With a countdown that is so much longer than usual, so that both games are at the same millisecond again. */
        void goOn(int extraMillis);

        void onSecond();

        void onExpiry();
    }

    /** Why this page may be the one that holds the round up. */
    enum Absence {
        HIDDEN,
        /** The browser knows that it has no network. */
        OFFLINE
    }

    private sealed interface State {
        record Running() implements State {}

        /** This page has said that it cannot go on yet. */
        record Blocked() implements State {}

        /** This page has said that it can, and waits for the friend to say so too. */
        record Willing(double saidAt) implements State {}
    }

    private static final int SECONDS = 10;

    /** Less than a beat of the countdown. */
    private static final int LONGEST_TRIP_MILLIS = 400;

    private final Set<Absence> absences = new HashSet<>();
    private final Clock clock;
    private final Timer timer;
    private final Consumer<FriendMessage> out;
    private final Game game;
    private State state = new State.Running();
    private int number;
    private double since;
    private double countedAt;
    private double absentMillis;

    /** During this hold, this page has said that its player is away. */
    private boolean saidAway;

    /** The friend's last word is that they are away. */
    private boolean friendIsAway;

    RoundHold(Clock clock, Consumer<FriendMessage> out, Game game) {
        this.clock = clock;
        this.out = out;
        this.game = game;
        timer = new Timer(clock);
    }

    int secondsLeft() {
        return Math.max(0, SECONDS - (int) ((clock.now() - since) / 1000));
    }

    void note(Absence absence, boolean holds) {
        countAbsence();
        if (holds) {
            absences.add(absence);
        } else {
            absences.remove(absence);
        }
    }

    boolean isHidden() {
        return absences.contains(Absence.HIDDEN);
    }

    /** The page has been gone altogether for so long, and may have said so. */
    void noteGone(double millis) {
        absentMillis = millis;
        saidAway = true;
    }

    /**
     * Whether this page alone may rule that the friend has forfeited. Both pages can never think so: each would need the other
     * to have said that it is away, without having said so itself.
     */
    boolean mayRule() {
        return friendIsAway && !saidAway;
    }

    /** Whether this page was absent for most of the hold. */
    boolean isToBlame() {
        countAbsence();
        return absentMillis >= SECONDS * 1000 / 2.0;
    }

    private void countAbsence() {
        absentMillis += state instanceof State.Running || absences.isEmpty() ? 0 : clock.now() - countedAt;
        countedAt = clock.now();
    }

    void call() {
        answer(number + 1);
    }

    /** A browser holds a hidden page's timers back, so the time may be up unnoticed. */
    private void answer(int called) {
        number = called;
        if (state instanceof State.Running) {
            countAbsence();
            since = clock.now();
            timer.after(1000, this::tick);
        }
        boolean willing = game.canGoOn() && secondsLeft() > 0;
        state = willing ? new State.Willing(clock.now()) : new State.Blocked();
        int millis = game.freeze();
        saidAway |= isHidden();
        out.accept(willing ? new FriendMessage.GoOn(number, millis) : new FriendMessage.Hold(number, isHidden()));
    }

    void hearHold(FriendMessage.Hold theirs, boolean inRound) {
        friendIsAway = inRound && theirs.away();
        hearCall(theirs.number(), inRound);
    }

    /** The friend has called with this number. Between rounds it is only noted. */
    private void hearCall(int called, boolean inRound) {
        if (called > number && inRound) {
            answer(called);
        }
        number = Math.max(number, called);
    }

    void hearGoOn(FriendMessage.GoOn theirs, boolean inRound) {
        friendIsAway = false;
        hearCall(theirs.number(), inRound);
        if (state instanceof State.Willing willing && theirs.number() == number) {
            // The friend began to count when this page's call reached them, half the round trip ago.
            int trip = (int) Math.min(LONGEST_TRIP_MILLIS, (clock.now() - willing.saidAt()) / 2);
            end();
            game.goOn(Math.max(0, Math.min(MatchRound.LONGEST_LEAD_MILLIS, game.freeze() - theirs.millis())) - trip);
        }
    }

    private void tick() {
        if (secondsLeft() > 0) {
            timer.after(1000 - (int) (clock.now() - since) % 1000, this::tick);
            game.onSecond();
        } else {
            game.onExpiry();
        }
    }

    void end() {
        state = new State.Running();
        absentMillis = 0;
        saidAway = false;
        friendIsAway = false;
        timer.cancel();
    }
}
