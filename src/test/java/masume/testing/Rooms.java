package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.openqa.selenium.Keys;

/** A real tracker, and the moves of a host and a guest. For {@link Isolated} tests alone. */
public final class Rooms {
    private static final String TRACKER = """
        const {default: Server} = await import(process.argv[1]);
        new Server({udp: false, http: false, ws: true, stats: false}).listen(+process.argv[2], '0.0.0.0');
        """;

    private Rooms() {}

    /** Starts the npm package bittorrent-tracker, and returns its port. Its own command would need a native module. */
    public static int startTracker() throws IOException {
        assertThat(Isolated.isInside()).isTrue();
        Path server = Path.of(Programs.find("bittorrent-tracker"))
                .toRealPath()
                .getParent()
                .resolveSibling("server.js");
        int port = Programs.freePort();
        new ProcessBuilder(
                        Programs.find("node"),
                        "--input-type=module",
                        "-e",
                        TRACKER,
                        server.toUri().toString(),
                        "" + port)
                .inheritIO()
                .start();
        Programs.awaitPort(port);
        return port;
    }

    /** Returns the link. */
    public static String open(Browser host, String url) {
        host.open(url).awaitState("local").click("#invite").await("!document.getElementById('open-room').disabled");
        host.click("#open-room").awaitText("#room-status", "Open, for up to 8");
        String link = host.js("return document.getElementById('invite-link').value");
        host.click("#inviting .close");
        return link;
    }

    public static Browser askToJoin(Browser guest, String link) {
        guest.open(link).await("!document.getElementById('joining').hidden");
        return guest;
    }

    public static Browser join(Browser guest, String link) {
        return askToJoin(guest, link).click("#join-room").awaitState("online");
    }

    /** Both must have their view on the same covered land. One flags its middle cell by keys, and the other reads that there. */
    public static void assertSeesFlag(Browser player, Browser other) {
        awaitMiddle(player, "covered");
        player.press("f");
        awaitMiddle(other, "flag");
    }

    public static void awaitMiddle(Browser browser, String cell) {
        browser.js("document.getElementById('board').focus()");
        Eventually.passes(
                () -> assertThat(browser.press(Keys.ARROW_UP, Keys.ARROW_DOWN).text("#announcer"))
                        .startsWith(cell));
    }

    /** A link that opens on covered land. */
    public static String atSpot(String link) {
        return link.replaceFirst("(#|$)", "&x=500&y=500$1");
    }
}
