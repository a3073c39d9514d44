package masume.blocks.presenter.versus.friend;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.function.Consumer;
import masume.blocks.play.Track;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a match the same on two pages. Each sends only its own inputs, and works the rest out. After a lost connection both
 * send everything again, so nothing needs confirming; a page that has been reloaded gets its own inputs back too.
 */
final class MatchSync {
    /** Whoever comes later may well be someone else. */
    private static final int KEPT_MILLIS = 60_000;

    /** How far the two pages have got since they last connected. */
    private sealed interface State {
        record Apart() implements State {}

        /** This page has said hello, and waits for the friend's. */
        record Greeting(boolean offeredMatch) implements State {}

        /** The friend's part of the match is on its way. */
        record CatchingUp() implements State {}

        /** The whole match is on its way, with this page's own inputs. */
        record Restoring() implements State {}

        record InStep() implements State {}
    }

    private final Clock clock;
    private final Side own;
    private final Consumer<FriendMessage> out;
    private State state = new State.Apart();
    private @Nullable Match match;

    /** 0 if the friend does not have this match. */
    private int id;

    private int sentSteps;
    private int sentUntil;
    private double lostAt;

    MatchSync(Clock clock, Side own, Consumer<FriendMessage> out) {
        this.clock = clock;
        this.own = own;
        this.out = out;
    }

    /** Null before the first round, and while the match is on its way from the friend. */
    @Nullable
    Match match() {
        return isRestoring() ? null : match;
    }

    /** Null unless one is under way. */
    @Nullable
    MatchRound liveRound() {
        Match known = match();
        return known == null || known.latest().isOver() ? null : known.latest();
    }

    /** They are connected, and both have sent what they know. */
    boolean isInStep() {
        return state instanceof State.InStep;
    }

    boolean isRestoring() {
        return state instanceof State.Restoring;
    }

    /** The friend knows which match this page's inputs belong to. */
    private boolean maySend() {
        return id != 0 && (state instanceof State.CatchingUp || isInStep());
    }

    private boolean isUnderWay() {
        return match != null && id != 0 && !match.isOver();
    }

    void connect() {
        boolean offers = isUnderWay() && clock.now() - lostAt < KEPT_MILLIS;
        state = new State.Greeting(offers);
        out.accept(new FriendMessage.Hello(id, offers));
    }

    void disconnect() {
        if (isInStep()) {
            lostAt = clock.now();
        } else if (isRestoring()) {
            match = null;
            id = 0;
        }
        state = new State.Apart();
    }

    /** For the host: the next round, or a new match with this seed and id. */
    void beginRound(int seed, int newId) {
        Match begun = isUnderWay() ? addRound(id, seed, requireNonNull(match).size()) : addRound(newId, seed, 0);
        out.accept(new FriendMessage.RoundBegins(id, begun.seed(), begun.size() - 1));
    }

    private Match addRound(int matchId, int seed, int round) {
        if (round == 0) {
            match = new Match(seed);
        } else {
            requireNonNull(match).addRound();
        }
        id = matchId;
        sentSteps = 0;
        sentUntil = 0;
        return match;
    }

    /** Sends what the player's game has done since the last time. */
    void flush() {
        if (match != null && maySend()) {
            Track played = match.latest().lane(own).played();
            if (played.size() > sentSteps || played.until() > sentUntil) {
                sendMoves(match.size() - 1, own, played, sentSteps);
            }
        }
    }

    /** Stops the latest round. */
    void claim(MatchRound.Claim claim) {
        flush();
        requireNonNull(match).latest().claim(own, claim);
        if (maySend()) {
            out.accept(new FriendMessage.Claimed(
                    match.size() - 1, own, match.latest().claimOf(own)));
        }
    }

    /** Takes a message about the match itself, and refuses one that does not fit. */
    void hear(FriendMessage message) {
        if (state instanceof State.Greeting greeting && message instanceof FriendMessage.Hello hello) {
            hearHello(hello, greeting.offeredMatch());
            return;
        }
        Refusal.checkIntact(!(state instanceof State.Greeting));
        if (message instanceof FriendMessage.RoundBegins begins) {
            hearRound(begins);
        } else if (message instanceof FriendMessage.Moves moves) {
            hearMoves(roundFor(moves.round(), moves.side()), moves);
        } else if (message instanceof FriendMessage.Claimed claimed) {
            roundFor(claimed.round(), claimed.side()).claim(claimed.side(), claimed.claim());
        } else {
            Refusal.checkIntact(message instanceof FriendMessage.AllSent);
            state = new State.InStep();
        }
    }

    /** Of two different matches, the host's goes first. */
    private void hearHello(FriendMessage.Hello theirs, boolean offered) {
        boolean same = id != 0 && id == theirs.matchId();
        if (same || (offered && (own == Side.FIRST || !theirs.offersMatch()))) {
            state = new State.CatchingUp();
            sendAll(requireNonNull(match), !same);
        } else {
            state = theirs.offersMatch() ? new State.Restoring() : new State.CatchingUp();
            // A result stays in sight.
            match = match != null && match.isOver() && !theirs.offersMatch() ? match : null;
            id = 0;
        }
        out.accept(new FriendMessage.AllSent());
    }

    private void hearRound(FriendMessage.RoundBegins begins) {
        int known = match != null && begins.matchId() == id ? match.size() : 0;
        if (begins.round() < 0 || begins.round() >= known) {
            boolean isDue = begins.round() == 0 ? !isUnderWay() : isUnderWay() && liveRound() == null;
            boolean mayBegin = own == Side.SECOND || isRestoring();
            Refusal.checkIntact(begins.matchId() != 0 && begins.round() == known && isDue && mayBegin);
            addRound(begins.matchId(), begins.seed(), begins.round());
        }
    }

    /** The friend speaks for this page's side only while giving the match back. */
    private MatchRound roundFor(int round, Side side) {
        Refusal.checkIntact(match != null && id != 0 && round >= 0 && round < match.size());
        Refusal.checkIntact(side != own || isRestoring());
        return requireNonNull(match).round(round);
    }

    private static void hearMoves(MatchRound round, FriendMessage.Moves moves) {
        Track given = round.lane(moves.side()).given();
        int end = moves.first() + moves.steps().size();
        Refusal.checkIntact(moves.first() <= given.size() && end <= MatchRound.MOST_STEPS);
        Track.checkPace(end, moves.until());
        while (given.size() < end) {
            FriendMessage.Step step = moves.steps().get(given.size() - moves.first());
            given.addChecked(step.gap(), step.code(), moves.until());
        }
        given.extendTo(moves.until());
        round.follow(Integer.MAX_VALUE);
    }

    private void sendAll(Match sent, boolean theirsToo) {
        for (int index = 0; index < sent.size(); index++) {
            MatchRound round = sent.round(index);
            out.accept(new FriendMessage.RoundBegins(id, sent.seed(), index));
            sendMoves(index, own, round.lane(own).played(), 0);
            out.accept(new FriendMessage.Claimed(index, own, round.claimOf(own)));
            if (theirsToo) {
                sendMoves(index, own.other(), round.lane(own.other()).given(), 0);
                out.accept(new FriendMessage.Claimed(index, own.other(), round.claimOf(own.other())));
            }
        }
    }

    private void sendMoves(int round, Side side, Track track, int first) {
        int end = first;
        do {
            int start = end;
            end = Math.min(track.size(), start + FriendMessage.Moves.MOST_STEPS);
            var steps = new ArrayList<FriendMessage.Step>();
            for (int index = start; index < end; index++) {
                steps.add(new FriendMessage.Step(track.millis(index) - track.millisBefore(index), track.code(index)));
            }
            int until = end < track.size() ? track.millisBefore(end) : track.until();
            out.accept(new FriendMessage.Moves(round, side, until, start, steps));
        } while (end < track.size());
        if (side == own) {
            sentSteps = track.size();
            sentUntil = track.until();
        }
    }
}
