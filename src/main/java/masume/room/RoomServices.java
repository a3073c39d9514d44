package masume.room;

import masume.page.Environment;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What a page needs from the browser and the site to open or join a room. */
public record RoomServices(Network network, Contacts contacts, Consent consent) {
    /** Why this page can have no room, or null if it can. */
    @Nullable
    Message obstacle() {
        if (!contacts.hasTrackers()) {
            return Message.of("room.off");
        }
        return network.isAvailable() ? null : Trouble.NO_WEBRTC.message();
    }

    /** The game is its name and the version of its messages. */
    public Room room(Environment page, String game, String key) {
        return new Room(page, network, contacts, game, key);
    }
}
