package masume.server.tracker;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import masume.core.TokenBucket;

/** Who waits in which room. docs/server.md has the limits. Any thread may call it. */
public final class Swarms {
    public static final int MESSAGE_BYTES = 128 * 1024;
    static final int CONNECTIONS = 2000;
    static final int CONNECTIONS_PER_ADDRESS = 32;
    static final int PEERS_PER_ROOM = 32;
    static final int MESSAGES_AT_ONCE = 60;
    static final int INTERVAL_SECONDS = 120;
    private static final int MESSAGES_PER_SECOND = 10;
    private static final Gson JSON = new Gson();

    /** One socket. Neither method may block. */
    public interface Connection {
        void send(String text);

        void close();
    }

    /** A socket is one peer in one room: the one that it last announced. */
    private static final class Peer {
        final TokenBucket messages = new TokenBucket(MESSAGES_AT_ONCE, MESSAGES_PER_SECOND);
        final Connection connection;
        final String address;
        String topic = "";
        String id = "";

        Peer(Connection connection, String address) {
            this.connection = connection;
            this.address = address;
        }
    }

    private final Map<Connection, Peer> peers = new HashMap<>();
    private final Map<String, List<Peer>> rooms = new HashMap<>();
    private final LongSupplier clock;
    private final Random chance;

    /** The chance decides who gets an offer. */
    public Swarms(LongSupplier clock, Random chance) {
        this.chance = chance;
        this.clock = clock;
    }

    public synchronized void connect(Connection connection, String address) {
        long fromThere = peers.values().stream()
                .filter(peer -> peer.address.equals(address))
                .count();
        if (peers.size() >= CONNECTIONS || fromThere >= CONNECTIONS_PER_ADDRESS) {
            dismiss(connection, "too many connections");
        } else {
            peers.put(connection, new Peer(connection, address));
        }
    }

    public synchronized void disconnect(Connection connection) {
        Peer peer = peers.remove(connection);
        if (peer != null) {
            leaveRoom(peer);
        }
    }

    public synchronized void receive(Connection connection, String text) {
        Peer peer = peers.get(connection);
        if (peer == null) {
            return;
        }
        if (!peer.messages.take(1, (double) clock.getAsLong())) {
            dismiss(connection, "too fast");
            return;
        }
        Announce announce = Announce.read(text);
        if (announce == null) {
            dismiss(connection, "not a valid announce");
        } else if (!enter(peer, requireNonNull(announce.topic()), requireNonNull(announce.peer()))) {
            dismiss(connection, "too many peers in this room");
        } else {
            relay(peer, announce);
        }
    }

    private boolean enter(Peer peer, String topic, String id) {
        leaveRoom(peer);
        List<Peer> room = rooms.computeIfAbsent(topic, unknown -> new ArrayList<>());
        peer.topic = topic;
        peer.id = id;
        return room.size() < PEERS_PER_ROOM && room.add(peer);
    }

    private void leaveRoom(Peer peer) {
        rooms.computeIfPresent(peer.topic, (topic, room) -> room.remove(peer) && room.isEmpty() ? null : room);
    }

    private void relay(Peer from, Announce announce) {
        var others = new ArrayList<>(requireNonNull(rooms.get(from.topic)));
        others.remove(from);
        Announce.Description answer = announce.answer();
        if (answer != null) {
            others.stream()
                    .filter(other -> other.id.equals(announce.addressee()))
                    .forEach(other -> pass(from, other, "answer", answer, requireNonNull(announce.offerId())));
            return;
        }
        from.connection.send(JSON.toJson(Map.of(
                "action",
                "announce",
                "info_hash",
                from.topic,
                "interval",
                INTERVAL_SECONDS,
                "complete",
                0,
                "incomplete",
                others.size() + 1)));
        Collections.shuffle(others, chance);
        List<Announce.Offer> offers = announce.allOffers();
        for (int i = 0; i < Math.min(offers.size(), others.size()); i++) {
            pass(
                    from,
                    others.get(i),
                    "offer",
                    requireNonNull(offers.get(i).offer()),
                    requireNonNull(offers.get(i).id()));
        }
    }

    private static void pass(Peer from, Peer to, String kind, Announce.Description description, String offerId) {
        to.connection.send(JSON.toJson(Map.of(
                "action",
                "announce",
                "info_hash",
                from.topic,
                "peer_id",
                from.id,
                "offer_id",
                offerId,
                kind,
                new Announce.Description(kind, description.sdp()))));
    }

    private void dismiss(Connection connection, String reason) {
        disconnect(connection);
        connection.send(JSON.toJson(Map.of("failure reason", reason)));
        connection.close();
    }
}
