package masume.room;

import masume.page.Environment;
import masume.page.Message;
import masume.page.line.Transport;
import org.jspecify.annotations.Nullable;

/**
 * What both ends of a room are made from.
 *
 * @param game the game's name and the version of its messages. Two pages meet only if theirs are the same
 */
public record Room(Environment page, Network network, Contacts contacts, String game, String key) {
    /** From an answer to an open channel. Past this, the networks do not let the two connect. */
    static final int CONNECT_MILLIS = 10_000;

    Meeting meet(Network.Seal seal, Meeting.Listener listener) {
        return new Meeting(page, network, contacts, seal, listener);
    }

    PeerLine newLine(PeerLine.Side side, Transport.Listener listener) {
        return new PeerLine(page, network, contacts, side, listener);
    }

    /** Why there can be no room from this page, if there cannot. */
    public @Nullable Message obstacle() {
        return !contacts.hasTrackers()
                ? Message.of("room.off")
                : network.isAvailable() ? null : Trouble.NO_WEBRTC.message();
    }

    public String link() {
        return contacts.linkTo(key);
    }
}
