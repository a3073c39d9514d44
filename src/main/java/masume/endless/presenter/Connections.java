package masume.endless.presenter;

import masume.page.DatabaseConnection;
import masume.page.OtherTabs;
import masume.page.line.Transport;

/**
 * The ways to a referee.
 *
 * @param configuredServer the site's game server: a socket's URL, {@code self}, or empty for none
 * @param hasRooms false if the site has switched them off
 * @param scripts opens the page's later scripts, by name
 */
public record Connections(
        String configuredServer,
        boolean hasRooms,
        Transport.Opener sockets,
        DatabaseConnection.Opener database,
        OtherTabs tabs,
        Transport.Opener scripts) {
    /** Leads only to a world in memory. */
    Connections apart() {
        return new Connections("", false, sockets, done -> done.accept(null), tabs, scripts);
    }
}
