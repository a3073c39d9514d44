package masume.room;

import masume.room.wire.Contacts;
import masume.room.wire.Network;
import org.jspecify.annotations.Nullable;

/** What a page needs from the browser and the site to open or join a room. */
public record RoomServices(Network network, Contacts contacts, TabConsent consent) {
    /** Why this page can have no room, or null if it can. */
    @Nullable
    RoomState obstacle() {
        if (!contacts.hasTrackers()) {
            return RoomState.SWITCHED_OFF;
        }
        return network.isAvailable() ? null : RoomState.NO_WEBRTC;
    }
}
