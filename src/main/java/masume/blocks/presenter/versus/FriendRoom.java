package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.presenter.versus.friend.RivalsPlace;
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

    private final Environment page;
    private final VersusView view;
    private final Arena arena;
    private final Consent consent;
    private final Consumer<Opponent> meet;
    private final Runnable part;
    private final RoomPresenter room;

    /** Null while the page is in no room. */
    private @Nullable FriendOpponent friend;

    /** Null with the friend. */
    private @Nullable RivalsPlace place;

    private RoomState shown = RoomState.OUTSIDE;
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
        seat(SavedFriendMatch.read(page, key()));
    }

    private String key() {
        return requireNonNull(room.known()).key();
    }

    private boolean isHost() {
        return requireNonNull(room.known()).role() == KnownRoom.Role.HOSTED;
    }

    /** Without a saved match, the fields are empty and nobody's. */
    private void seat(@Nullable SavedFriendMatch saved) {
        var seated = new FriendOpponent(page, arena, isHost() ? Side.FIRST : Side.SECOND, room.hasPlace(), this::save);
        friend = seated;
        place = new RivalsPlace(
                page.clock(),
                seated.match(),
                saved == null ? RivalsPlace.NOBODY : saved.rival(),
                saved != null && saved.awaited());
        seated.setName(place.rival().name());
        seated.match().setOffline(offline);
        meet.accept(seated);
        try {
            if (saved != null) {
                seated.match().load(saved);
                seated.show();
            }
        } catch (Refusal unsound) {
            seat(null);
        }
    }

    /** A tab that has lost its place must not write over what the newer one has played. */
    private void save(List<FriendMessage> messages, boolean complete) {
        if (room.hasPlace() && place != null) {
            new SavedFriendMatch(place.rival(), place.isAwaited(), page.clock().secondsSince2020(), complete, messages)
                    .write(page, key());
        }
    }

    @Override
    public void beforeHangingUp() {
        requireNonNull(friend).match().stepAway();
    }

    @Override
    public @Nullable Person keptFor() {
        return requireNonNull(place).keptFor();
    }

    @Override
    public Transport.Listener admit(Guest guest) {
        if (requireNonNull(place).belongsToOtherThan(guest.person())) {
            seat(null);
        }
        guest.announce(guest.person().name());
        var relay = new Relay(guest, guest.person(), guest::departure);
        relay.onOpen();
        return relay;
    }

    @Override
    public Transport.Listener asGuest() {
        var host = new Person("", requireNonNull(room.known()).hostName());
        return new Relay(room.toHost(), host, () -> Guest.Departure.LOST);
    }

    @Override
    public void onRoomChange(RoomStatus status) {
        if (status.state().stage() == RoomState.Stage.OUTSIDE) {
            boolean wasIn = friend != null;
            friend = null;
            place = null;
            if (wasIn && !leaving) {
                part.run();
            }
        } else if (friend == null || status.state() == RoomState.ELSEWHERE || status.state() == RoomState.INVITED) {
            seat(null);
        } else if (shown == RoomState.UNREACHABLE) {
            requireNonNull(place).restart();
        }
        shown = status.state();
    }

    /** Passes one connection's events to the match that was there when it opened. */
    private final class Relay implements Transport.Listener {
        private final FriendOpponent opponent = requireNonNull(friend);
        private final RivalsPlace rivalsPlace = requireNonNull(place);
        private final Transport connection;
        private final Person person;
        private final Supplier<Guest.Departure> departure;

        Relay(Transport connection, Person person, Supplier<Guest.Departure> departure) {
            this.connection = connection;
            this.person = person;
            this.departure = departure;
        }

        @Override
        public void onOpen() {
            rivalsPlace.arrive(person);
            opponent.setName(person.name());
            view.closeInvitation();
            opponent.match().connect(connection);
        }

        /** A host stays for the next guest. */
        @Override
        public void onMessage(String text) {
            try {
                opponent.match().receive(text);
            } catch (Refusal cause) {
                String key = key();
                if (isHost()) {
                    connection.close();
                    seat(null);
                } else {
                    part.run();
                }
                SavedFriendMatch.remove(page, key);
                page.notices().show(Message.of("versus.garbled"));
            }
        }

        @Override
        public void onClose() {
            rivalsPlace.depart(departure.get());
            opponent.match().disconnect();
        }
    }
}
