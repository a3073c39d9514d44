package masume.room;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.RoomState.Stage;
import masume.room.known.KnownRoom;
import masume.room.known.KnownRooms;
import masume.room.known.OwnPlace;
import masume.room.wire.Room;
import masume.room.wire.RoomKey;
import org.jspecify.annotations.Nullable;

/** The life of a page's room, as its host or as a guest: it alone moves from one {@link RoomState} to the next. */
public final class RoomPresenter {
    private final Environment page;
    private final InvitationView view;
    private final RoomServices services;
    private final RoomGame game;
    private final KnownRooms rooms;
    private final OwnName name;
    private final RoomConnection connection;
    private final String tab;
    private RoomState state = RoomState.OUTSIDE;

    /** Null while the page is outside. */
    private @Nullable OwnPlace place;

    public RoomPresenter(Environment page, InvitationView view, RoomServices services, RoomGame game) {
        this.page = page;
        this.view = view;
        this.services = services;
        this.game = game;
        rooms = new KnownRooms(page);
        name = new OwnName(page, view);
        connection = new RoomConnection(game, new RoomNews(page, view), name, this::hearFromConnection);
        tab = RoomKey.create(page.entropy()).substring(0, KnownRoom.NO_TAB.length());
        view.showContacts(services.contacts().hosts());
        page.visibility().onLeft(this::onPageLeft);
        page.visibility().onShown(this::onShown);
        page.store().onOutsideChange(this::followOtherTabs);
        services.network().onOfflineChange(offline -> {
            if (!offline) {
                connection.wake();
            }
        });
    }

    public RoomState state() {
        return state;
    }

    public OwnName ownName() {
        return name;
    }

    /** As this browser has stored it. Null while the page is outside. */
    public @Nullable KnownRoom known() {
        return place == null ? null : place.room();
    }

    /** No other tab has taken this browser's place. */
    public boolean hasPlace() {
        return place != null && place.isMine();
    }

    private Room roomOf(OwnPlace at) {
        return new Room(
                page,
                services.network(),
                services.contacts(),
                Room.protocolOf(game.name(), game.version()),
                at.room().key());
    }

    private Consent consentFor(OwnPlace at) {
        return at.isHost() ? game.hostsConsent() : services.consent();
    }

    private boolean isAgreed(OwnPlace at) {
        return at.isInside() && consentFor(at).covers(roomOf(at));
    }

    /** The page has been opened by this room's link. Nothing is contacted until the player has agreed. */
    public void follow(String key) {
        KnownRoom own = rooms.find(KnownRoom.Role.HOSTED, game.name(), key);
        if (own == null) {
            KnownRoom joined = rooms.find(KnownRoom.Role.JOINED, game.name(), key);
            arrive(joined != null ? joined : unlisted(key), false);
        } else if (own.standing() == KnownRoom.Standing.REPLACED) {
            page.notices().showOnPage(Message.of("room.own-old-link"));
            arrive(ownRoom(), false);
        } else {
            arrive(own, false);
        }
    }

    private KnownRoom unlisted(String key) {
        TabConsent consent = services.consent();
        String secret = requireNonNullElse(consent.unstoredSecretFor(key), RoomKey.create(page.entropy()));
        return KnownRoom.joined(game.name(), key, secret)
                .with(consent.wasStored() ? KnownRoom.Standing.LEFT : KnownRoom.Standing.INSIDE);
    }

    /** Opens the room if it was left open. Consent is to certain contacts, so a link that names others opens nothing. */
    public void resumeHosting(boolean evenIfHidden) {
        KnownRoom own = rooms.hostedFor(game.name(), game.world());
        if (own != null && services.obstacle() == null && isAgreed(new OwnPlace(rooms, own, tab))) {
            arrive(own, evenIfHidden);
        }
    }

    /** The game can no longer host in this tab. */
    public void interruptHosting() {
        if (state.stage() == Stage.HOSTING) {
            hangUp(Note.Kind.AWAY);
            enter(RoomState.ELSEWHERE);
            // A tab that has slept can learn only now that another has taken over meanwhile.
            page.clock().soon(() -> {
                if (state == RoomState.ELSEWHERE
                        && hasPlace()
                        && !page.visibility().isHidden()) {
                    takePlace();
                }
            });
        }
    }

    private KnownRoom ownRoom() {
        KnownRoom own = rooms.hostedFor(game.name(), game.world());
        return own != null ? own : newRoom();
    }

    private KnownRoom newRoom() {
        return KnownRoom.hosted(game.name(), RoomKey.create(page.entropy()), game.world());
    }

    private void arrive(KnownRoom room, boolean evenIfHidden) {
        hangUp(Note.Kind.AWAY);
        var at = new OwnPlace(rooms, room, tab);
        place = at;
        RoomState obstacle = services.obstacle();
        if (obstacle != null && !at.isHost()) {
            enter(obstacle);
        } else if (!at.isHost() && at.isReplaced()) {
            enter(RoomState.REPLACED);
        } else if (obstacle != null || !isAgreed(at)) {
            enter(at.isHost() ? RoomState.OWN_LINK : RoomState.INVITED);
            if (at.isHost()) {
                view.openInvitation();
            }
        } else if (evenIfHidden || !page.visibility().isHidden() || at.isFree() || at.isMine()) {
            takePlace();
        } else {
            enter(RoomState.ELSEWHERE);
        }
    }

    /** The host has read who will be contacted, and agrees. The name is as {@link OwnName#choose} takes it. */
    public void open(@Nullable String typedName) {
        RoomState obstacle = services.obstacle();
        if (obstacle != null) {
            page.notices().show(obstacle.sentence());
        } else if (state.stage() == Stage.OUTSIDE) {
            name.choose(typedName);
            boolean linked = place != null && !place.isReplaced();
            agreeTo(linked ? requireNonNull(place) : new OwnPlace(rooms, ownRoom(), tab));
        }
    }

    /** The card's button: a guest agrees, or the player wants to go on in this tab. */
    public void join(@Nullable String typedName) {
        if (state == RoomState.INVITED) {
            name.choose(typedName);
            agreeTo(requireNonNull(place));
        } else if (state.stage() == Stage.RESTING) {
            goOn();
        }
    }

    private void agreeTo(OwnPlace at) {
        place = at;
        consentFor(at).give(roomOf(at));
        takePlace();
    }

    private void goOn() {
        connection.renewPatience();
        arrive(requireNonNull(place).room(), false);
    }

    private void takePlace() {
        OwnPlace at = requireNonNull(place);
        at.take(services.contacts().query(), page.clock().secondsSince2020());
        // Whoever copies a host's address has the invitation. With a key that is not stored, a reload would make the
        // host a guest.
        if (page.store().hasSavedAll()) {
            page.address().rewrite(page.address().page() + page.address().query() + fragmentOf(at));
        }
        game.onPlaceTaken();
        Room room = roomOf(at);
        if (!at.isHost()) {
            services.consent().noteGuest(at.room().secret(), page.store().hasSavedAll());
            connection.join(room, at.room().secret());
        } else if (game.prepareToHost()) {
            connection.host(room);
        }
        enter(at.isHost() ? RoomState.OPENING : RoomState.LOOKING);
    }

    private static String fragmentOf(OwnPlace at) {
        return "#room=" + at.room().key();
    }

    /** A guest leaves the room, and a host closes it. From a tab that has not the place, it is this tab alone that leaves. */
    public void leave() {
        OwnPlace at = place;
        if (at != null) {
            hangUp(hasPlace() ? Note.Kind.QUIT : Note.Kind.AWAY);
            if (at.isMine()) {
                at.giveUp(KnownRoom.Standing.LEFT);
                consentFor(at).withdraw();
            }
            goOutside();
        }
    }

    private void goOutside() {
        if (page.address().fragment().equals(fragmentOf(requireNonNull(place)))) {
            page.parameters().dropFragment();
        }
        place = null;
        enter(RoomState.OUTSIDE);
    }

    /** Shuts out everyone who has the old link. */
    public void replaceLink() {
        if (place != null && state.stage() == Stage.HOSTING) {
            hangUp(Note.Kind.REPLACED);
            place.giveUp(KnownRoom.Standing.REPLACED);
            game.onLinkReplaced();
            agreeTo(new OwnPlace(rooms, newRoom(), tab));
            page.notices().flash(Message.of("room.replaced"));
        }
    }

    /** A guest's way to the host. The game closes it once the host has refused this guest for good. */
    public Transport toHost() {
        return new Transport() {
            @Override
            public void send(String text) {
                connection.sendToHost(text);
            }

            @Override
            public void close() {
                connection.dropHost();
                enter(RoomState.SENT_AWAY);
            }
        };
    }

    /** A page that waits for Back must not hold a place. */
    private void onPageLeft() {
        if (place != null && state.isInside()) {
            hangUp(Note.Kind.AWAY);
            place.release();
            enter(RoomState.ELSEWHERE);
        }
    }

    /** The newest visible tab has the place. */
    private void onShown() {
        if (place == null || !state.isInside() || !place.isInside()) {
            return;
        }
        if (state.stage() == Stage.RESTING || !place.isMine()) {
            goOn();
        } else {
            connection.wake();
        }
    }

    private void followOtherTabs() {
        OwnPlace at = place;
        if (at == null || !state.isInside()) {
            return;
        }
        if (!at.isInside()) {
            leaveWithBrowser(at);
        } else if (at.isFree() && !page.visibility().isHidden()) {
            goOn();
        } else if (!at.isMine() && state != RoomState.ELSEWHERE) {
            hangUp(Note.Kind.AWAY);
            enter(RoomState.ELSEWHERE);
        }
    }

    /** Another page has left, closed or forgotten the room, or has replaced its link. */
    private void leaveWithBrowser(OwnPlace at) {
        hangUp(Note.Kind.QUIT);
        services.consent().withdraw();
        if (at.isHost()) {
            goOutside();
        } else {
            enter(at.isReplaced() ? RoomState.REPLACED : RoomState.INVITED);
        }
    }

    private void hangUp(Note.Kind farewell) {
        if (state.isInside() && state != RoomState.ELSEWHERE) {
            game.beforeHangingUp();
        }
        connection.close(farewell);
    }

    private void hearFromConnection(RoomState next, List<String> names) {
        OwnPlace at = requireNonNull(place);
        if (next == RoomState.REPLACED) {
            at.giveUp(KnownRoom.Standing.REPLACED);
        } else if (!names.isEmpty()) {
            at.noteHostName(names.get(0));
        }
        enter(next, names);
    }

    private void enter(RoomState next) {
        enter(next, List.of());
    }

    private void enter(RoomState next, List<String> names) {
        state = next;
        String link = place == null || next.stage() == Stage.OUTSIDE
                ? ""
                : roomOf(place).link();
        List<String> named =
                names.isEmpty() ? List.of(place == null ? "" : place.room().hostName()) : names;
        var status =
                new RoomStatus(next, place != null && place.isHost(), next.sentence(game.openStatus(), named), link);
        view.showRoom(status);
        game.onRoomChange(status);
    }
}
