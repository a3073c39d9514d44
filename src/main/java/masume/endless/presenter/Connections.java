package masume.endless.presenter;

import masume.page.DatabaseConnection;
import masume.page.OtherTabs;
import masume.page.Transport;

/**
 * The ways to a referee.
 *
 * @param configuredServer the site's game server: a socket's URL, {@code self}, or empty for none
 */
public record Connections(
        String configuredServer, Transport.Opener sockets, DatabaseConnection.Opener database, OtherTabs tabs) {
    /** Leads only to a world in memory. */
    Connections apart() {
        return new Connections("", sockets, done -> done.accept(null), tabs);
    }
}
