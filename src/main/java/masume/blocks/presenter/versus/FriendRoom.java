package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.presenter.versus.friend.Phase;
import masume.blocks.presenter.versus.friend.SavedFriendMatch;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.Consent;
import masume.room.Guest;
import masume.room.Person;
import masume.room.RoomGame;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomState;
import masume.room.RoomStatus;
import masume.room.known.KnownRoom;
import masume.room.known.KnownRooms;
import masume.room.wire.RoomKey;
import org.jspecify.annotations.Nullable;

/** Makes an opponent of a room that this page opens or joins. A match belongs to the two browsers that began it. */
final class FriendRoom implements RoomGame {
    /** Once in a host's address, in place of the room's key. */
    private static final String HOSTING = "hosting";

    /** A guest's place is kept through a reload, and longer while their round is not decided. */
    private static final int KEPT_MILLIS = 10_000;

    private static final int KEPT_IN_ROUND_MILLIS = 60_000;
    private static final Person NOBODY = new Person("", "");

    private final Environment page;
    private final VersusView view;
    private final Arena arena;
    private final Consent consent;
    private final Consumer<Opponent> meet;
    private final Runnable part;
    private final RoomPresenter room;

    /** Null while the page is in no room. */
    private @Nullable FriendOpponent friend;

    /** Whose the match is. */
    private Person rival = NOBODY;

    /** When the rival's connection ended. Null while they are here, and if they are not coming back. */
    private @Nullable Double goneAt;

    private boolean offline;

    /** The page has chosen its next opponent already. */
    private boolean leaving;

    /** The first callback brings a friend into the arena; the second goes back to the bot when they have left. */
    FriendRoom(
            Environment page,
            VersusView view,
            Arena arena,
            RoomServices services,
            Consumer<Opponent> meet,
            Runnable part) {
        this.page = page;
        this.view = view;
        this.arena = arena;
        this.meet = meet;
        this.part = part;
        consent = services.consent();
        room = new RoomPresenter(page, view.invitation(), services, this);
        services.network().onOfflineChange(now -> {
            offline = now;
            if (friend != null) {
                friend.match().setOffline(now);
            }
        });
    }

    RoomPresenter presenter() {
        return room;
    }

    /** Goes to the room that the fragment names, and tells whether the page is now in one. */
    boolean followFragment() {
        String key = RoomKey.linkedIn(page.parameters());
        if (key.isEmpty() && page.parameters().fragment(HOSTING) != null) {
            key = ownKey();
        }
        KnownRoom present = room.known();
        if (!key.isEmpty()
                && (friend == null || present == null || !present.key().equals(key))) {
            leave();
            room.follow(key);
        }
        return !key.isEmpty() && friend != null;
    }

    private String ownKey() {
        KnownRoom own = new KnownRooms(page).hostedFor(name(), world());
        if (own == null) {
            page.notices().show(Message.of("room.no-key"));
        }
        return own == null ? "" : own.key();
    }

    void leave() {
        if (friend != null) {
            leaving = true;
            room.leave();
            leaving = false;
        }
    }

    @Override
    public String name() {
        return "versus";
    }

    @Override
    public int version() {
        return FriendMessage.VERSION;
    }

    @Override
    public String world() {
        return "";
    }

    @Override
    public int places() {
        return 1;
    }

    @Override
    public Message openStatus() {
        return Message.of("versus.room-open");
    }

    @Override
    public Consent hostsConsent() {
        return consent;
    }

    @Override
    public void onPlaceTaken() {
        SavedFriendMatch saved = SavedFriendMatch.read(page, key());
        seat(saved == null ? NOBODY : saved.rival(), saved);
        goneAt = saved != null && saved.secondsOld(page) * 1000.0 < KEPT_IN_ROUND_MILLIS
                ? Double.valueOf(page.clock().now())
                : null;
    }

    private String key() {
        return requireNonNull(room.known()).key();
    }

    private void seat(Person against, @Nullable SavedFriendMatch saved) {
        boolean hosts = requireNonNull(room.known()).role() == KnownRoom.Role.HOSTED;
        rival = against;
        var seated = new FriendOpponent(page, arena, hosts ? Side.FIRST : Side.SECOND, room.hasPlace(), this::save);
        seated.setName(against.name());
        seated.match().setOffline(offline);
        friend = seated;
        meet.accept(seated);
        try {
            if (saved != null) {
                seated.match().load(saved);
                seated.show();
            }
        } catch (Refusal unsound) {
            seat(NOBODY, null);
        }
    }

    /** A tab that has lost its place must not write over what the newer one has played. */
    private void save(List<FriendMessage> messages, boolean complete) {
        if (room.hasPlace()) {
            new SavedFriendMatch(rival, page.clock().secondsSince2020(), complete, messages).write(page, key());
        }
    }

    @Override
    public void beforeHangingUp() {
        requireNonNull(friend).match().stepAway();
    }

    @Override
    public @Nullable Person keptFor() {
        boolean inRound = !(requireNonNull(friend).match().phase() instanceof Phase.Lobby);
        boolean kept = goneAt != null && page.clock().now() - goneAt < (inRound ? KEPT_IN_ROUND_MILLIS : KEPT_MILLIS);
        return kept && !rival.is(NOBODY) ? rival : null;
    }

    @Override
    public Transport.Listener admit(Guest guest) {
        if (!rival.is(NOBODY) && !rival.is(guest.person())) {
            seat(guest.person(), null);
        }
        guest.announce(guest.person().name());
        var relay = new Relay(requireNonNull(friend), guest, guest.person(), guest::hasQuit);
        relay.onOpen();
        return relay;
    }

    @Override
    public Transport.Listener asGuest() {
        var host = new Person("", requireNonNull(room.known()).hostName());
        return new Relay(requireNonNull(friend), room.toHost(), host, () -> false);
    }

    @Override
    public void onRoomChange(RoomStatus status) {
        if (status.state().stage() == RoomState.Stage.OUTSIDE) {
            boolean wasIn = friend != null;
            friend = null;
            if (wasIn && !leaving) {
                part.run();
            }
        } else if (friend == null || status.state() == RoomState.ELSEWHERE || status.state() == RoomState.INVITED) {
            seat(NOBODY, null);
        }
    }

    /** Passes one connection's events to the match. */
    private final class Relay implements Transport.Listener {
        private final FriendOpponent opponent;
        private final Transport connection;
        private final Person person;
        private final BooleanSupplier hasQuit;

        Relay(FriendOpponent opponent, Transport connection, Person person, BooleanSupplier hasQuit) {
            this.opponent = opponent;
            this.connection = connection;
            this.person = person;
            this.hasQuit = hasQuit;
        }

        @Override
        public void onOpen() {
            rival = person;
            goneAt = null;
            opponent.setName(person.name());
            view.closeInvitation();
            opponent.match().connect(connection);
        }

        @Override
        public void onMessage(String text) {
            try {
                opponent.match().receive(text);
            } catch (Refusal cause) {
                String key = key();
                part.run();
                SavedFriendMatch.remove(page, key);
                page.notices().show(Message.of("versus.garbled"));
            }
        }

        @Override
        public void onClose() {
            opponent.match().disconnect();
            boolean isFree = hasQuit.getAsBoolean() && opponent.match().phase() instanceof Phase.Lobby;
            goneAt = isFree ? null : Double.valueOf(page.clock().now());
        }
    }
}
