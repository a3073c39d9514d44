package masume.blocks.presenter.versus.friend;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.page.Environment;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** This page's half of the matches with a friend: it begins rounds, holds them when it must, and ends them. */
public final class FriendMatch {
    /** What the page must do about it. */
    public interface Listener {
        void onRoundBegins(Match match);

        void onMatchEnds(Match match);

        /** The player's game must stop now, if it runs. */
        void onFreeze(MatchRound round);

        /** It goes on after a countdown that is so much longer than usual. */
        void onGoOn(int extraMillis);

        /** A hold has lasted another second, or has run out. */
        void onHoldTick();

        /** Something has changed that matters only while no game runs. */
        void onChange();
    }

    /** Saves the match as it is now. */
    @FunctionalInterface
    public interface Keeper {
        /** It is complete unless the player may make inputs that it lacks. */
        void keep(List<FriendMessage> messages, boolean complete);
    }

    private static final int SEND_MILLIS = 25;

    /** For so long the player's game may wait for the friend's before the round is held. */
    private static final int STALL_MILLIS = 700;

    private final Environment page;
    private final Side own;
    private final Listener listener;
    private final Keeper keeper;
    private final MatchSync sync;
    private final RoundHold hold;
    private Phase phase = new Phase.Lobby(false, false);
    private @Nullable Transport connection;
    private int reached;
    private double reachedAt;
    private double sentAt;

    public FriendMatch(Environment page, Side own, Listener listener, Keeper keeper) {
        this.keeper = keeper;
        this.page = page;
        this.own = own;
        this.listener = listener;
        sync = new MatchSync(own, this::send);
        hold = new RoundHold(page.clock(), this::sendIfInStep, new HeldGame());
        hold.note(RoundHold.Absence.HIDDEN, page.visibility().isHidden());
    }

    public Phase phase() {
        return phase;
    }

    /** Null before the first round. */
    public @Nullable Match match() {
        return sync.match();
    }

    public boolean isConnected() {
        return connection != null;
    }

    /** They are connected, and agree on the match. */
    public boolean isInStep() {
        return sync.isInStep();
    }

    public int holdSecondsLeft() {
        return hold.secondsLeft();
    }

    private @Nullable MatchRound liveRound() {
        return phase instanceof Phase.InRound live ? live.round() : null;
    }

    private void send(FriendMessage message) {
        if (connection != null) {
            connection.send(message.encode());
        }
    }

    private void sendIfInStep(FriendMessage message) {
        if (message instanceof FriendMessage.Hold held && held.away()) {
            sync.noteAway();
        }
        if (sync.isInStep()) {
            send(message);
        }
    }

    /** Goes back to where this browser has left the match. Refuses one that makes no sense. */
    public void load(SavedFriendMatch saved) {
        sync.load(saved.messages(), saved.complete());
        MatchRound round = sync.liveRound();
        if (round != null && sync.hasClaimed(own)) {
            phase = new Phase.Undecided();
        } else if (round != null) {
            phase = new Phase.InRound(round);
            hold.noteGone(1000.0 * saved.secondsOld(page));
            hold.call();
        }
    }

    private void save() {
        keeper.keep(sync.export(), !sync.lacksOwnInputs());
    }

    public void connect(Transport opened) {
        connection = opened;
        sync.connect();
    }

    public void disconnect() {
        connection = null;
        noteFriendsReadiness(false);
        sync.disconnect();
        endRoundIfDecided();
        interrupt();
    }

    /** The page is about to hang up. The friend is told that the player is away, while there is still time. */
    public void stepAway() {
        setHidden(true);
        save();
    }

    /** The page is done with this match. */
    public void close() {
        connection = null;
        hold.end();
    }

    /** Refuses what makes no sense. */
    public void receive(String text) {
        FriendMessage message = FriendMessage.decode(text);
        boolean metAgain = message instanceof FriendMessage.AllSent;
        if (message instanceof FriendMessage.Ready theirs) {
            noteFriendsReadiness(theirs.ready());
        } else if (message instanceof FriendMessage.Hold theirs) {
            hold.hearHold(theirs, liveRound() != null);
        } else if (message instanceof FriendMessage.GoOn theirs) {
            hold.hearGoOn(theirs, liveRound() != null);
        } else {

            sync.hear(message);
            // A round may arrive, and the connection end, before the two pages are in step.
            if (phase instanceof Phase.Lobby && sync.liveRound() != null) {
                phase = new Phase.Undecided();
            }
        }
        if (sync.isInStep()) {
            followMatch(metAgain);
        }
    }

    private void noteFriendsReadiness(boolean ready) {
        if (phase instanceof Phase.Lobby lobby) {
            phase = new Phase.Lobby(lobby.ready(), ready);
        }
    }

    /** Acts on where the match stands now. */
    private void followMatch(boolean metAgain) {
        MatchRound round = sync.liveRound();
        if (round != null && sync.hasClaimed(own.other())) {
            claim(round);
        }
        if (sync.liveRound() == null) {
            endRoundIfDecided();
            if (metAgain) {
                save();
                sendReadiness();
            }
            beginIfBothAreReady();
            listener.onChange();
        } else if (round != liveRound() && !sync.hasClaimed(own)) {
            enter(requireNonNull(round));
        } else if (metAgain) {
            interrupt();
        }
    }

    /** A player who has topped out has nothing to claim. */
    private void claim(MatchRound round) {
        boolean fallen = round.run(own).game().isOver();
        boolean rules = hold.mayRule() && !fallen;
        if (rules) {
            sync.claim(own.other(), MatchRound.Claim.FORFEIT);
        }
        sync.claim(own, !rules && (fallen || hold.isToBlame()) ? MatchRound.Claim.FORFEIT : MatchRound.Claim.WIN);
        phase = new Phase.Undecided();
        hold.end();
        save();
    }

    private void enter(MatchRound round) {
        phase = new Phase.InRound(round);
        listener.onRoundBegins(requireNonNull(sync.match()));
        hold.call();
    }

    /** So is a round that is gone with its match. */
    private void endRoundIfDecided() {
        if (!(phase instanceof Phase.Lobby) && sync.liveRound() == null) {
            phase = new Phase.Lobby(false, false);
            sync.flush();
            hold.end();
            save();
            Match match = sync.match();
            if (match != null && match.isOver()) {
                listener.onMatchEnds(match);
            }
        }
    }

    /** Whether the player wants the next round to begin. It is ignored during a round. */
    public void setReady(boolean ready) {
        if (phase instanceof Phase.Lobby lobby) {
            phase = new Phase.Lobby(ready, lobby.friendIsReady());
            sendReadiness();
            beginIfBothAreReady();
        }
    }

    /** A round must not begin, and be lost, while the player is in a chat. */
    private boolean isReady() {
        return phase instanceof Phase.Lobby lobby && lobby.ready() && !hold.isHidden();
    }

    private void sendReadiness() {
        sendIfInStep(new FriendMessage.Ready(isReady()));
    }

    private void beginIfBothAreReady() {
        boolean friendIsReady = phase instanceof Phase.Lobby lobby && lobby.friendIsReady();
        if (own == Side.FIRST && isReady() && friendIsReady && sync.isInStep()) {
            Integer linked = page.parameters().seed();
            sync.beginRound(
                    linked == null ? page.entropy().seed() : linked,
                    page.entropy().seed() | 1);
            enter(requireNonNull(sync.liveRound()));
        }
    }

    /** The player's game has come so far. */
    public void follow(int millis) {
        MatchRound round = requireNonNull(liveRound());
        double now = page.clock().now();
        round.follow(Integer.MAX_VALUE);
        if (now - sentAt >= SEND_MILLIS) {
            sentAt = now;
            sync.flush();
        }
        if (millis != reached) {
            reached = millis;
            reachedAt = now;
        }
        if (round.isOver()) {
            followMatch(false);
        } else if (now - reachedAt > STALL_MILLIS) {
            interrupt();
        }
    }

    public void setHidden(boolean hidden) {
        hold.note(RoundHold.Absence.HIDDEN, hidden);
        sendReadiness();
        interrupt();
        beginIfBothAreReady();
    }

    public void setOffline(boolean offline) {
        hold.note(RoundHold.Absence.OFFLINE, offline);
    }

    private void interrupt() {
        if (phase instanceof Phase.InRound) {
            hold.call();
        }
        listener.onChange();
    }

    private final class HeldGame implements RoundHold.Game {
        @Override
        public int freeze() {
            MatchRound round = requireNonNull(liveRound());
            sync.flush();
            listener.onFreeze(round);
            save();
            return round.run(own).game().millis();
        }

        @Override
        public boolean canGoOn() {
            return !hold.isHidden() && sync.isInStep();
        }

        @Override
        public void goOn(int extraMillis) {
            reached = -1;
            keeper.keep(sync.export(), false);
            listener.onGoOn(extraMillis);
        }

        @Override
        public void onSecond() {
            listener.onHoldTick();
        }

        @Override
        public void onExpiry() {
            MatchRound round = sync.liveRound();
            if (round != null) {
                claim(round);
            }
            endRoundIfDecided();
            listener.onHoldTick();
        }
    }
}
