package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.presenter.versus.friend.MessageKind;
import masume.blocks.presenter.versus.friend.SharedMatch;
import masume.blocks.presenter.versus.friend.Standstill;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Round;
import masume.blocks.versus.Side;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.Message;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Matches against a friend, for as long as the page is in their room or they in its. */
final class FriendOpponent implements Opponent, Standstill.Game {
    private static final int SEND_MILLIS = 25;

    /** For so long the player's game may wait for the friend's before the round is held. */
    private static final int STALL_MILLIS = 700;

    private static final int LONGEST_MESSAGE = 8000;

    private final Environment page;
    private final Arena arena;
    private final Side own;

    private final SharedMatch shared;
    private final Standstill hold;

    /** The round that the arena has, until its end has been shown. */
    private @Nullable Round live;

    private @Nullable Transport connection;
    private boolean wanted;
    private boolean friendIsReady;
    private boolean offline;
    private boolean hidden;
    private int reached;
    private double reachedAt;
    private double sentAt;

    FriendOpponent(Environment page, Arena arena, Side own) {
        this.page = page;
        this.arena = arena;
        this.own = own;

        hidden = page.visibility().isHidden();
        shared = new SharedMatch(page.clock(), own, this::send);
        hold = new Standstill(page.clock(), this::sendIfInStep, this);
    }

    private void send(ByteWriter message) {
        if (connection != null) {
            connection.send(message.toBase64());
        }
    }

    private void sendIfInStep(ByteWriter message) {
        if (shared.isInStep()) {
            send(message);
        }
    }

    void connect(Transport opened) {
        connection = opened;
        shared.connect();
    }

    void disconnect() {
        connection = null;
        friendIsReady = false;
        shared.disconnect();
        interrupt();
    }

    void setOffline(boolean isOffline) {
        offline = isOffline;
        hold.setAway(hidden || offline);
    }

    /** Refuses what makes no sense. */
    void receive(String text) {
        Refusal.checkIntact(text.length() <= LONGEST_MESSAGE);
        var in = ByteReader.ofBase64(text);
        MessageKind kind = in.oneOf(MessageKind.values());
        boolean restoring = shared.isRestoring();
        switch (kind) {
            case READY -> friendIsReady = in.flag() && live == null;
            case HOLD, GO -> hold.hear(kind, in, live != null);
            default -> shared.hear(kind, in);
        }
        in.end();
        if (restoring && kind == MessageKind.TOLD) {
            hold.blame();
        }
        if (shared.isInStep()) {
            review(kind == MessageKind.TOLD);
        }
    }

    /** Acts on where the match stands now. */
    private void review(boolean metAgain) {
        Match match = shared.match();
        if (match != null
                && match.latest().plea(own.other()) != Round.Plea.NONE
                && match.latest().plea(own) == Round.Plea.NONE) {
            plead(match.latest());
        }
        Round round = shared.liveRound();
        if (round != live) {
            changeRound(round);
        } else if (round != null && metAgain) {
            hold.call();
        }
        if (round == null) {
            if (metAgain) {
                hold.end();
                tellReadiness();
            }
            beginIfBothAreReady();
            refresh();
        }
    }

    /** A player who has topped out has nothing to claim. */
    private void plead(Round round) {
        shared.plead(hold.isToBlame() || round.run(own).game().isOver() ? Round.Plea.FORFEITS : Round.Plea.CLAIMS);
    }

    private void changeRound(@Nullable Round next) {
        Match match = shared.match();
        live = next;
        if (next == null) {
            shared.flush();
            hold.end();
            if (match != null && match.isOver()) {
                page.embeddingPage()
                        .ended(
                                match.leader() == own,
                                match.effort(own).attack(),
                                match.effort(own).millis());
            }
            return;
        }
        wanted = false;
        friendIsReady = false;
        present();
        arena.setScreen(Screen.COUNTDOWN);
        if (requireNonNull(match).size() == 1) {
            page.embeddingPage().started();
        }
        hold.call();
    }

    private void beginIfBothAreReady() {
        if (own == Side.FIRST && wanted && !hidden && friendIsReady && shared.isInStep()) {
            Integer linked = page.parameters().seed();
            shared.beginRound(
                    linked == null ? page.entropy().seed() : linked,
                    page.entropy().seed() | 1);
            changeRound(shared.liveRound());
        }
    }

    /** A round must not begin, and be lost, while the player is in a chat. */
    private void tellReadiness() {
        sendIfInStep(MessageKind.READY.begin().flag(wanted && !hidden));
    }

    @Override
    public void start() {
        if (live == null) {
            wanted = true;
            tellReadiness();
            beginIfBothAreReady();
            refresh();
        }
    }

    @Override
    public void follow(int millis) {
        double now = page.clock().now();
        requireNonNull(live).follow(Integer.MAX_VALUE);
        if (now - sentAt >= SEND_MILLIS) {
            sentAt = now;
            shared.flush();
        }
        if (millis != reached) {
            reached = millis;
            reachedAt = now;
        }
        if (live.isOver()) {
            review(false);
        } else if (now - reachedAt > STALL_MILLIS) {
            interrupt();
        }
    }

    private void interrupt() {
        if (live != null) {
            hold.call();
        }
        refresh();
    }

    @Override
    public void hide() {
        setHidden(true);
    }

    @Override
    public void unhide() {
        setHidden(false);
    }

    private void setHidden(boolean isHidden) {
        hidden = isHidden;
        hold.setAway(hidden || offline);
        tellReadiness();
        interrupt();
        beginIfBothAreReady();
    }

    @Override
    public void watch() {
        wanted = false;
        tellReadiness();
    }

    @Override
    public int freeze() {
        shared.flush();
        if (arena.isRunning() && requireNonNull(live).millis() > 0) {
            show();
        } else if (arena.isRunning()) {
            arena.setScreen(Screen.COUNTDOWN);
        }
        return requireNonNull(live).run(own).game().millis();
    }

    @Override
    public boolean canGoOn() {
        return !hidden && shared.isInStep();
    }

    @Override
    public void goOn(int extraMillis) {
        reached = -1;
        arena.countIn(extraMillis);
    }

    @Override
    public void onSecond() {
        show();
    }

    @Override
    public void onExpiry() {
        plead(requireNonNull(live));
        changeRound(null);
        show();
    }

    @Override
    public void close() {
        connection = null;
        hold.end();
    }

    private void refresh() {
        if (arena.screen() != Screen.REPLAY && (live == null || !arena.isRunning())) {
            show();
        }
    }

    private void present() {
        Match match = shared.isRestoring() ? null : shared.match();
        arena.present(
                match == null ? new Round(0) : match.latest(),
                own,
                Matchup.of(Matchup.Kind.FRIEND, Message.of("versus.friend"), match, own));
    }

    @Override
    public void show() {
        present();
        Match match = shared.isRestoring() ? null : shared.match();
        if (live != null) {
            arena.show(
                    Screen.PAUSED,
                    new Card(
                            Message.of("versus.held", hold.secondsLeft()),
                            Message.of(connection != null ? "versus.held-by-friend" : "versus.held-by-line")));
            return;
        }
        Card card = match == null
                ? new Card(Message.of("versus.with-friend")).startingWith(Message.of("blocks.start"))
                : Card.afterRound(match, own);
        arena.show(match == null ? Screen.READY : Screen.OVER, withLobby(card));
    }

    private Card withLobby(Card card) {
        if (!shared.isInStep()) {
            // The room's script says why.
            return own == Side.FIRST
                    ? card.startingWith(wanted ? Message.of("versus.waiting") : card.start())
                            .with(Control.INVITE, Control.LEAVE_ROOM)
                    : card.startingWith(null).with(Control.LEAVE_ROOM);
        }
        return card.startingWith(wanted ? Message.of("versus.waiting") : card.start())
                .withStatus(Message.of(friendIsReady ? "versus.friend-ready" : "versus.friend-here"))
                .with(Control.LEAVE_ROOM);
    }

    @Override
    public @Nullable SharedResult result() {
        Match match = shared.match();
        return match == null ? null : SharedResult.of(match, MatchReplay.FRIEND, own);
    }
}
