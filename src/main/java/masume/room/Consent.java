package masume.room;

import masume.room.wire.Room;

/** What a player has agreed to: a room, and the services that are contacted for it. */
public interface Consent {
    boolean covers(Room room);

    void give(Room room);

    void withdraw();
}
