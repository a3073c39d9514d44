package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import masume.blocks.presenter.versus.friend.FriendMatch;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.Consent;
import masume.room.Hosting;
import masume.room.Joining;
import masume.room.Room;
import masume.room.RoomKey;
import masume.room.RoomServices;
import org.jspecify.annotations.Nullable;

/** Makes an opponent of a room that this page opens or joins. */
public final class FriendRoom {
    private static final String PROTOCOL = "versus " + FriendMessage.VERSION;
    private static final String KEY = "versus.room";

    /** In the fragment, so that a reload opens the room again. */
    private static final String HOSTING = "hosting";

    private final Environment page;
    private final VersusView view;
    private final Arena arena;
    private final Consent consent;
    private final Consumer<Opponent> meet;
    private final Runnable part;
    private final Hosting hosting;
    private final Joining joining;

    /** Null while the page is in no room. */
    private @Nullable FriendMatch friend;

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
        hosting = new Hosting(page, view.invitation(), services, new OneGuest());
        joining = new Joining(page, view.invitation(), services);
        services.network().onOfflineChange(offline -> {
            if (friend != null) {
                friend.setOffline(offline);
            }
        });
    }

    public Hosting hosting() {
        return hosting;
    }

    public Joining joining() {
        return joining;
    }

    /** Joins or opens again the room that the fragment names, and tells whether the page is now in one. */
    boolean followFragment() {
        String key = RoomKey.linkedIn(page.parameters());
        if (!key.isEmpty()) {
            leave();
            joining.begin(PROTOCOL, key, new Relay(seat(Side.SECOND), joining));
            return true;
        }
        if (page.parameters().fragment(HOSTING) == null) {
            return false;
        }
        if (!hosting.isOpen()) {
            leave();
            hosting.resume();
        }
        if (!hosting.isOpen()) {
            page.parameters().dropFragment();
        }
        return hosting.isOpen();
    }

    private FriendMatch seat(Side own) {
        var seated = new FriendOpponent(page, arena, own);
        friend = seated.match();
        meet.accept(seated);
        return seated.match();
    }

    void leave() {
        if (friend != null) {
            friend = null;
            joining.close();
            hosting.close();
        }
    }

    /** Passes one connection's events to the match, for as long as the page is in the room. */
    private final class Relay implements Transport.Listener {
        private final FriendMatch match;
        private final Transport connection;

        Relay(FriendMatch match, Transport connection) {
            this.match = match;
            this.connection = connection;
        }

        @Override
        public void onOpen() {
            view.showInvitation(false);
            match.connect(connection);
        }

        @Override
        public void onMessage(String text) {
            try {
                match.receive(text);
            } catch (Refusal cause) {
                part.run();
                page.notices().show(Message.of("versus.garbled"));
            }
        }

        @Override
        public void onClose() {
            if (match == friend) {
                match.disconnect();
            }
        }
    }

    /** The browser keeps the key, and the tab keeps the consent. */
    private final class OneGuest implements Hosting.Game {
        @Override
        public String protocol() {
            return PROTOCOL;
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
        public String key() {
            return requireNonNullElse(page.settings().load(KEY, key -> key), "");
        }

        @Override
        public void keepKey(String key) {
            page.settings().save(KEY, 1, key);
        }

        @Override
        public boolean hasConsent(Room room) {
            return consent.covers("host " + room.terms());
        }

        @Override
        public void giveConsent(Room room) {
            consent.give("host " + room.terms());
        }

        @Override
        public void withdrawConsent() {
            consent.give("");
        }

        @Override
        public Transport.Listener admit(Transport guest) {
            var relay = new Relay(requireNonNull(friend), guest);
            relay.onOpen();
            return relay;
        }

        @Override
        public void onRoomChange() {
            if (hosting.isOpen() && friend == null) {
                page.address().rewrite(page.address().page() + page.address().query() + "#" + HOSTING);
                seat(Side.FIRST);
            } else if (!hosting.isOpen() && friend != null) {
                part.run();
            }
        }
    }
}
