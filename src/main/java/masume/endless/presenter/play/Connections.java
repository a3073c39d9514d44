package masume.endless.presenter.play;

import masume.page.storage.DatabaseConnection;
import masume.page.tab.OtherTabs;
import masume.page.transport.Transport;
import masume.room.RoomServices;

/**
 * The ways to a referee.
 *
 * @param configuredServer the site's game server: a socket's URL, {@code self}, or empty for none
 * @param hasRooms false if the site has switched them off
 */
public record Connections(
        String configuredServer,
        boolean hasRooms,
        Transport.Opener sockets,
        DatabaseConnection.Opener database,
        OtherTabs tabs,
        RoomServices rooms) {
    /** Leads only to a world in memory. */
    public Connections apart() {
        return new Connections("", false, sockets, done -> done.accept(null), tabs, rooms);
    }
}
