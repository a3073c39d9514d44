package masume.blocks.presenter.versus;

import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.presenter.versus.friend.FriendMatch;
import masume.blocks.presenter.versus.friend.Phase;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.page.Environment;
import masume.page.message.Message;
import masume.room.Person;
import org.jspecify.annotations.Nullable;

/** Shows a {@link FriendMatch} in the arena, and words its cards. */
final class FriendOpponent implements Opponent, FriendMatch.Listener {
    private final Environment page;
    private final Arena arena;
    private final Side own;
    private final boolean hasPlace;
    private final FriendMatch friend;

    /** Empty for a friend who has none, or is not known yet. */
    private String name = "";

    /** A tab without its browser's place in the room only shows the empty fields. */
    FriendOpponent(Environment page, Arena arena, Side own, boolean hasPlace, FriendMatch.Keeper keeper) {
        this.hasPlace = hasPlace;
        this.page = page;
        this.arena = arena;
        this.own = own;
        friend = new FriendMatch(page, own, this, keeper);
    }

    FriendMatch match() {
        return friend;
    }

    void setName(String friendsName) {
        name = friendsName;
    }

    private Message subject() {
        return Person.nameOr(name, "versus.your-friend");
    }

    @Override
    public void start() {
        friend.setReady(true);
        onChange();
    }

    @Override
    public void follow(int millis) {
        friend.follow(millis);
    }

    @Override
    public void hide() {
        friend.setHidden(true);
    }

    @Override
    public void unhide() {
        friend.setHidden(false);
    }

    @Override
    public void watch() {
        friend.setReady(false);
    }

    @Override
    public void close() {
        friend.close();
    }

    @Override
    public @Nullable SharedResult result() {
        Match match = friend.match();
        return match == null || !(friend.phase() instanceof Phase.Lobby)
                ? null
                : SharedResult.of(match, MatchReplay.FRIEND, own);
    }

    @Override
    public void onRoundBegins(Match match) {
        present(match);
        arena.setScreen(Screen.COUNTDOWN);
        if (match.size() == 1) {
            page.embeddingPage().started();
        }
    }

    @Override
    public void onMatchEnds(Match match) {
        new MatchRecords(page).add(match, MatchReplay.FRIEND, own);
        Effort effort = match.effort(own);
        page.embeddingPage().ended(match.leader() == own, effort.attack(), effort.millis());
    }

    @Override
    public void onFreeze(MatchRound round) {
        if (arena.isRunning() && round.millis() > 0) {
            show();
        } else if (arena.isRunning()) {
            arena.setScreen(Screen.COUNTDOWN);
        }
    }

    @Override
    public void onGoOn(int extraMillis) {
        arena.countIn(extraMillis);
    }

    @Override
    public void onHoldTick() {
        show();
    }

    @Override
    public void onChange() {
        if (arena.screen() != Screen.REPLAY && (!(friend.phase() instanceof Phase.InRound) || !arena.isRunning())) {
            show();
        }
    }

    @Override
    public void show() {
        Match match = friend.match();
        present(match);
        if (friend.phase() instanceof Phase.Undecided) {
            Card card = new Card(Message.of("versus.undecided"), Message.of("versus.undecided-note"));
            arena.show(Screen.PAUSED, card.with(Control.LEAVE_ROOM));
        } else if (!(friend.phase() instanceof Phase.Lobby lobby)) {
            arena.show(Screen.PAUSED, heldCard());
        } else if (match == null) {
            Card first = new Card(Message.of("versus.with-friend")).startingWith(Message.of("blocks.start"));
            arena.show(Screen.READY, inLobby(first, lobby));
        } else {
            arena.show(Screen.OVER, inLobby(Card.afterRound(match, own), lobby));
        }
    }

    private void present(@Nullable Match match) {
        arena.present(
                match == null ? new MatchRound(0) : match.latest(),
                own,
                Matchup.of(Matchup.Kind.FRIEND, Person.nameOr(name, "versus.friend"), match, own));
    }

    private Card heldCard() {
        return new Card(
                Message.of("versus.held", friend.holdSecondsLeft()),
                Message.of(friend.isConnected() ? "versus.held-by-friend" : "versus.held-by-connection", subject()));
    }

    /** Why a friend is missing is said by the invitation, or by the guest's own card. */
    private Card inLobby(Card card, Phase.Lobby lobby) {
        card.with(Control.LEAVE_ROOM).startingWith(lobby.ready() ? Message.of("versus.waiting") : card.start());
        if (friend.isInStep()) {
            return card.withStatus(
                    Message.of(lobby.friendIsReady() ? "versus.friend-ready" : "versus.friend-here", subject()));
        }
        return own == Side.FIRST && hasPlace ? card.with(Control.INVITE) : card.startingWith(null);
    }
}
