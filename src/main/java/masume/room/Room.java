package masume.room;

import masume.page.Environment;
import masume.page.transport.Transport;

/**
 * What both ends of a room are made from.
 *
 * @param game the game's name and the version of its messages. Two pages meet only if theirs are the same
 */
public record Room(Environment page, Network network, Contacts contacts, String game, String key) {
    /** From an answer to an open channel. Past this, the networks do not let the two connect. */
    static final int CONNECT_MILLIS = 10_000;

    Trackers meet(Network.Cipher cipher, Trackers.Listener listener) {
        return new Trackers(page, network, contacts, cipher, listener);
    }

    PeerChannel newChannel(PeerChannel.Side side, Transport.Listener listener) {
        return new PeerChannel(page, network, contacts, side, listener);
    }

    public String link() {
        return contacts.linkTo(key);
    }

    /** What a player agrees to: this room, through these trackers and servers. */
    public String terms() {
        return key + " " + contacts.hosts();
    }
}
