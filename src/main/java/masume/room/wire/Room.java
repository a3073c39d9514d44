package masume.room.wire;

import masume.page.Environment;
import masume.page.transport.Transport;

/**
 * What both ends of a room are made from.
 *
 * @param protocol the game, and the versions of its messages and of the room's. Two pages meet only if theirs are the same
 */
public record Room(Environment page, Network network, Contacts contacts, String protocol, String key) {
    /** Of what rooms add to a game's messages. */
    private static final int VERSION = 2;

    /** From an answer to an open channel. Past this, the networks do not let the two connect. */
    public static final int CONNECT_MILLIS = 10_000;

    public static String protocolOf(String game, int version) {
        return game + " " + version + " room " + VERSION;
    }

    public Trackers meet(Network.Cipher cipher, Trackers.Listener listener) {
        return new Trackers(page, network, contacts, cipher, listener);
    }

    public PeerChannel newChannel(PeerChannel.Side side, Transport.Listener listener) {
        return new PeerChannel(page, network, contacts, side, listener);
    }

    public String link() {
        return contacts.linkTo(key);
    }
}
