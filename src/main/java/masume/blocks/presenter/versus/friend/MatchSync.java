package masume.blocks.presenter.versus.friend;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.play.Track;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a match the same on two pages. Each sends only its own inputs, and works the rest out. After a lost connection both
 * send everything again, so nothing needs confirming. A reloaded page has its own inputs from its own save.
 */
final class MatchSync {

    /** How far the two pages have got since they last connected. */
    private sealed interface State {
        record Apart() implements State {}

        /** This page has said hello, and waits for the friend's. */
        record Greeting() implements State {}

        /** The friend's part of the match is on its way. */
        record CatchingUp() implements State {}

        /** The match comes from this browser's own save. */
        record Loading() implements State {}

        record InStep() implements State {}
    }

    private final Side own;
    private final Consumer<FriendMessage> out;
    private State state = new State.Apart();
    private @Nullable Match match;

    /** 0 while there is no match. */
    private int id;

    private Claims claims = new Claims();

    /** The player has been away during the latest round, so the friend may rule that they have forfeited it. */
    private boolean wasAway;

    /** The save was made before the player's last inputs, so those must come back from the friend. */
    private boolean lacksOwnInputs;

    private int sentSteps;
    private int sentUntil;

    MatchSync(Side own, Consumer<FriendMessage> out) {

        this.own = own;
        this.out = out;
    }

    /** Null before the first round. */
    @Nullable
    Match match() {
        return match;
    }

    /** Null unless one has begun and is not decided. */
    @Nullable
    MatchRound liveRound() {
        return match == null || match.latest().isOver() ? null : match.latest();
    }

    boolean hasClaimed(Side side) {
        return claims.has(side);
    }

    boolean lacksOwnInputs() {
        return lacksOwnInputs;
    }

    void noteAway() {
        wasAway = true;
    }

    /** They are connected, and both have sent what they know. */
    boolean isInStep() {
        return state instanceof State.InStep;
    }

    /** The friend knows which match this page's inputs belong to. */
    private boolean maySend() {
        return match != null && (state instanceof State.CatchingUp || isInStep());
    }

    private boolean isUnderWay() {
        return match != null && !match.isOver();
    }

    void connect() {
        state = new State.Greeting();
        out.accept(new FriendMessage.Hello(id, lacksOwnInputs));
    }

    void disconnect() {
        state = new State.Apart();
    }

    /** All of the match, as {@link #load} takes it. */
    List<FriendMessage> export() {
        var messages = new ArrayList<FriendMessage>();
        tellAll(true, messages::add);
        return messages;
    }

    /** Refuses what does not fit. */
    void load(List<FriendMessage> messages, boolean complete) {
        state = new State.Loading();
        messages.forEach(this::hear);
        state = new State.Apart();
        wasAway = true;
        lacksOwnInputs = match != null && !complete;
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
        claims = new Claims();
        wasAway = false;
        sentSteps = 0;
        sentUntil = 0;
        return match;
    }

    /** Sends what the player's game has done since the last time. */
    void flush() {
        if (match != null && maySend()) {
            Track played = match.latest().lane(own).played();
            if (played.size() > sentSteps || played.until() > sentUntil) {
                tellMoves(match.size() - 1, own, played, sentSteps, out);
                sentSteps = played.size();
                sentUntil = played.until();
            }
        }
    }

    /** Stops the latest round, for the player's side or, in a ruling, for the friend's. A side's first word stands. */
    void claim(Side side, MatchRound.Claim claim) {
        if (claims.has(side)) {
            return;
        }
        flush();
        claims.note(requireNonNull(match).latest(), side, claim);
        if (maySend()) {
            out.accept(new FriendMessage.Claimed(match.size() - 1, side, claim));
        }
    }

    /** Takes a message about the match itself, and refuses one that does not fit. */
    void hear(FriendMessage message) {
        if (state instanceof State.Greeting && message instanceof FriendMessage.Hello hello) {
            hearHello(hello);
            return;
        }
        Refusal.checkIntact(!(state instanceof State.Greeting));
        if (message instanceof FriendMessage.RoundBegins begins) {
            hearRound(begins);
        } else if (message instanceof FriendMessage.Moves moves) {
            Refusal.checkIntact(moves.side() != own || isBelievedOfOwnSide());
            hearMoves(round(moves.round()), moves);
        } else if (message instanceof FriendMessage.Claimed claimed) {
            hearClaim(round(claimed.round()), claimed);
        } else {
            Refusal.checkIntact(message instanceof FriendMessage.AllSent);
            state = new State.InStep();
            lacksOwnInputs = false;
        }
    }

    /** A match goes on only between the two pages that both have it. */
    private void hearHello(FriendMessage.Hello theirs) {
        state = new State.CatchingUp();
        if (theirs.matchId() != id) {
            match = null;
            id = 0;
            lacksOwnInputs = false;
        }
        tellAll(theirs.lacksOwnInputs(), out);
        out.accept(new FriendMessage.AllSent());
    }

    private boolean isBelievedOfOwnSide() {
        return lacksOwnInputs || state instanceof State.Loading;
    }

    private void hearRound(FriendMessage.RoundBegins begins) {
        int known = match != null && begins.matchId() == id ? match.size() : 0;
        if (begins.round() < 0 || begins.round() >= known) {
            boolean isDue = begins.round() == 0 ? !isUnderWay() : isUnderWay() && liveRound() == null;
            boolean mayBegin = own == Side.SECOND || state instanceof State.Loading;
            Refusal.checkIntact(begins.matchId() != 0 && begins.round() == known && isDue && mayBegin);
            addRound(begins.matchId(), begins.seed(), begins.round());
        }
    }

    private MatchRound round(int index) {
        Refusal.checkIntact(match != null && index >= 0 && index < match.size());
        return requireNonNull(match).round(index);
    }

    /** Only the friend's ruling beats what the player has said. */
    private void hearClaim(MatchRound round, FriendMessage.Claimed claimed) {
        if (round.isOver() || claimed.claim() == claims.of(claimed.side())) {
            return;
        }
        boolean isRuling = wasAway && claimed.claim() == MatchRound.Claim.FORFEIT;
        Refusal.checkIntact(claimed.side() == own ? isRuling || isBelievedOfOwnSide() : !claims.has(claimed.side()));
        claims.note(round, claimed.side(), claimed.claim());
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

    /** In each round the friend's claim comes before the player's, which may settle it. */
    private void tellAll(boolean theirInputsToo, Consumer<FriendMessage> to) {
        for (int index = 0; match != null && index < match.size(); index++) {
            MatchRound round = match.round(index);
            to.accept(new FriendMessage.RoundBegins(id, match.seed(), index));
            tellMoves(index, own, round.lane(own).played(), 0, to);
            if (theirInputsToo) {
                tellMoves(index, own.other(), round.lane(own.other()).given(), 0, to);
            }
            for (Side side : List.of(own.other(), own)) {
                MatchRound.Claim claim = round == match.latest() ? claims.of(side) : round.claimOf(side);
                if (claim != MatchRound.Claim.NONE) {
                    to.accept(new FriendMessage.Claimed(index, side, claim));
                }
            }
        }
    }

    private static void tellMoves(int round, Side side, Track track, int first, Consumer<FriendMessage> to) {
        int end = first;
        do {
            int start = end;
            end = Math.min(track.size(), start + FriendMessage.Moves.MOST_STEPS);
            var steps = new ArrayList<FriendMessage.Step>();
            for (int index = start; index < end; index++) {
                steps.add(new FriendMessage.Step(track.millis(index) - track.millisBefore(index), track.code(index)));
            }
            int until = end < track.size() ? track.millisBefore(end) : track.until();
            to.accept(new FriendMessage.Moves(round, side, until, start, steps));
        } while (end < track.size());
    }
}
