package masume.room;

import masume.page.message.Message;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** What differs between the games that have rooms. */
public interface RoomGame {
    /** The folder of its page. */
    String name();

    /** Of its messages. Two pages meet only if theirs are the same. */
    int version();

    /** Each of a game's worlds has a room of its own. */
    String world();

    int places();

    /** What the host reads while guests can come. */
    Message openStatus();

    /** Where a host's consent is kept. */
    Consent hostsConsent();

    /** Tells whether this tab can host now. If not, the game sees to it, and then calls {@link RoomPresenter#resumeHosting}. */
    default boolean prepareToHost() {
        return true;
    }

    default void onLinkReplaced() {}

    /** Someone who is not connected, and whose place nobody else may have yet. */
    default @Nullable Person keptFor() {
        return null;
    }

    /** Returns who hears from this guest. */
    Transport.Listener admit(Guest guest);

    /** Who hears from the host. */
    Transport.Listener asGuest();

    /** This tab has taken the browser's place in the room, and is about to connect. */
    default void onPlaceTaken() {}

    /** The last moment for sending anything. */
    default void beforeHangingUp() {}

    void onRoomChange(RoomStatus status);
}
