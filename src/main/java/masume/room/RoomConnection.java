package masume.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import masume.core.TokenBucket;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.wire.Room;
import org.jspecify.annotations.Nullable;

/** A page's live end of its room, if it has one: a host's or a guest's. It passes messages to the game, and news to the player. */
final class RoomConnection {
    /** Chromium refuses a page's peer connections at about 500, closed ones included. */
    private static final int CONNECTIONS_AT_ONCE = 60;

    private static final double CONNECTIONS_PER_SECOND = 1 / 120.0;

    private final RoomGame game;
    private final RoomNews news;
    private final OwnName name;
    private final BiConsumer<RoomState, List<String>> onState;
    private TokenBucket connections = new TokenBucket(CONNECTIONS_AT_ONCE, CONNECTIONS_PER_SECOND);
    private @Nullable RoomHost host;
    private @Nullable RoomGuest guest;

    /** Who hears from the host. Null unless this page has joined. */
    private Transport.@Nullable Listener player;

    /** A state comes with the names that {@link RoomGuest.Listener#onState} describes. */
    RoomConnection(RoomGame game, RoomNews news, OwnName name, BiConsumer<RoomState, List<String>> onState) {
        this.game = game;
        this.news = news;
        this.name = name;
        this.onState = onState;
    }

    void host(Room room) {
        host = new RoomHost(room, new GuestList(game, news, name::get), state -> onState.accept(state, List.of()));
    }

    void join(Room room, String secret) {
        guest = new RoomGuest(room, new Person(secret, name.get()), connections, new FromHost());
    }

    /** The player is back, so a guest who had given up may try as often again. */
    void renewPatience() {
        connections = new TokenBucket(CONNECTIONS_AT_ONCE, CONNECTIONS_PER_SECOND);
    }

    void wake() {
        if (host != null) {
            host.wake();
        } else if (guest != null) {
            guest.wake();
        }
    }

    void sendToHost(String text) {
        if (guest != null) {
            guest.send(text);
        }
    }

    /** As the game itself asks, so it is not told. */
    void dropHost() {
        player = null;
        close(Note.Kind.QUIT);
    }

    void close(Note.Kind farewell) {
        RoomHost hosted = host;
        RoomGuest visited = guest;
        host = null;
        guest = null;
        if (hosted != null) {
            hosted.close(farewell);
        } else if (visited != null) {
            visited.close(farewell);
        }
        setJoined(false);
        news.clear();
    }

    private void setJoined(boolean joined) {
        Transport.Listener former = player;
        if (joined && former == null) {
            player = game.asGuest();
            player.onOpen();
        } else if (!joined && former != null) {
            player = null;
            former.onClose();
        }
    }

    private final class FromHost implements RoomGuest.Listener {
        private static final String HOST = "";

        private Message hostName = Message.of("room.nameless.host");

        @Override
        public void onState(RoomState state, List<String> names) {
            if (state == RoomState.JOINED) {
                hostName = Person.nameOr(names.get(0), "room.nameless.host");
                news.arrive(HOST, () -> news.tell(Note.Kind.WELCOME, hostName));
            }
            onState.accept(state, names);
            setJoined(state == RoomState.JOINED);
        }

        @Override
        public void onMessage(String text) {
            requireNonNull(player).onMessage(text);
        }

        @Override
        public void onGuestNews(Note.Kind kind, String guestName) {
            news.tell(kind, Person.nameOr(guestName, "room.nameless.guest"));
        }

        @Override
        public void onHostGone(Note.Kind how) {
            news.depart(HOST, () -> news.tell(how, hostName));
        }
    }
}
