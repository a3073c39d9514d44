package masume.room.wire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.core.TokenBucket;
import masume.page.Environment;
import masume.page.time.Timer;
import masume.page.transport.ReconnectingTransport;
import masume.page.transport.Transport;

/** One WebTorrent tracker, in whose swarm this browser stays until it closes the connection. What passes through it is encrypted. */
final class Tracker implements Transport.Listener {
    interface Listener {
        /** It has answered, or it has stopped doing so. */
        void onReachChange();

        /** The consumer sends an encrypted answer back the same way. */
        void onEncrypted(String encrypted, Consumer<String> answer);
    }

    private static final int ID_LENGTH = 20;

    /** Trackers ask to hear from a peer every two minutes. Sooner also finds a connection that has died in silence. */
    private static final int ANNOUNCE_MILLIS = 30_000;

    /** Each copy goes to one other peer, and all but the host may be guests who wait too. */
    private static final int MOST_COPIES = 10;

    private static final int LONGEST_MESSAGE = 32 * 1024;

    /** The commonest tracker closes a socket on a frame of over 16,384 bytes. The rest is for the JSON around the offers. */
    private static final int OFFERS_BYTES = 16_000;

    private static final int JSON_BYTES_PER_OFFER = 100;

    /** Each costs a decryption, and anyone who has seen the hash can send them. */
    private final TokenBucket arrivals = new TokenBucket(200, 50);

    private final Environment page;
    private final Network network;
    private final String topic;

    private final Listener listener;
    private final Timer again;
    private final Transport connection;
    private String peerId = "";
    private String offer = "";
    private int others = 1;
    private boolean reached;

    Tracker(Environment page, Network network, String url, String topic, Listener listener) {
        this.page = page;
        this.network = network;
        this.listener = listener;
        this.topic = topic;

        again = new Timer(page.clock());
        connection = new ReconnectingTransport(page, network::openSocket, url, this);
    }

    private String newId() {
        return RoomKey.create(page.entropy()).substring(0, ID_LENGTH);
    }

    boolean isReached() {
        return reached;
    }

    /** Sends it now, and again whenever the connection opens or the swarm grows. */
    void offer(String encrypted) {
        offer = encrypted;
        announce();
    }

    private void announce() {
        int copies = offer.isEmpty() ? 0 : Math.min(others, OFFERS_BYTES / (offer.length() + JSON_BYTES_PER_OFFER));
        var offers = new ArrayList<Map<String, Object>>();
        for (int i = 0; i < copies; i++) {
            offers.add(Map.of("offer_id", newId(), "offer", Map.of("type", "offer", "sdp", offer)));
        }
        send(Map.of("uploaded", 0, "downloaded", 0, "left", 1, "numwant", copies, "offers", offers));
        connection.expectAnswer();
        again.after(ANNOUNCE_MILLIS, this::announce);
    }

    private void answer(Network.Json offered, String answer) {
        String offerId = offered.at("offer_id");
        String offerer = offered.at("peer_id");
        if (offerId.length() == ID_LENGTH && offerer.length() == ID_LENGTH) {
            send(Map.of("answer", Map.of("type", "answer", "sdp", answer), "offer_id", offerId, "to_peer_id", offerer));
        }
    }

    private void send(Map<String, Object> fields) {
        var message = new HashMap<>(fields);
        message.putAll(Map.of("action", "announce", "info_hash", topic, "peer_id", peerId));
        connection.send(network.toJson(message));
    }

    /** Some trackers ignore, for minutes, an id that another socket has used. */
    @Override
    public void onOpen() {
        peerId = newId();
        announce();
    }

    @Override
    public void onMessage(String text) {
        if (text.length() > LONGEST_MESSAGE || !arrivals.take(1, page.clock().now())) {
            return;
        }
        Network.Json message = network.parse(text);
        String encrypted = message.at("offer.sdp") + message.at("answer.sdp");
        if (!encrypted.isEmpty()) {
            listener.onEncrypted(encrypted, answer -> answer(message, answer));
        } else if (!message.at("interval").isEmpty()) {
            connection.settled();
            setReached(true);
            noteSwarm(count(message, "complete") + count(message, "incomplete"));
        }
    }

    private static int count(Network.Json message, String path) {
        return Math.max(0, Math.min(MOST_COPIES + 1, TextInput.integer(message.at(path))));
    }

    private void noteSwarm(int peers) {
        int before = others;
        others = Math.max(1, Math.min(MOST_COPIES, peers - 1));
        if (others > before && !offer.isEmpty()) {
            announce();
        }
    }

    @Override
    public void onClose() {
        setReached(false);
    }

    private void setReached(boolean now) {
        if (now != reached) {
            reached = now;
            listener.onReachChange();
        }
    }

    void close() {
        again.cancel();
        connection.close();
    }
}
