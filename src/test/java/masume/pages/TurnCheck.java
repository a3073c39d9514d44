package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import masume.server.RunningServer;
import masume.testing.Browser;
import masume.testing.Engine;
import masume.testing.Isolated;
import masume.testing.Programs;
import masume.testing.Rooms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Two browsers in networks that reach the services, but not each other. It needs coturn, and runs only when it is named. */
@ExtendWith(Isolated.class)
class TurnCheck {
    private static final String SERVICES = "10.9.0.2";

    /** The test's own namespace is the router of both, and forwards nothing. */
    private static Browser browserIn(int network, String site) throws Exception {
        int port = Programs.freePort();
        String net = "10.9." + network + ".";
        Process driver = new ProcessBuilder("unshare", "-n", "sh", "-c", """
        echo made && read linked && ip link set lo up && ip addr add %s2/24 dev out && ip link set out up &&
        ip route add default via %s1 && exec chromedriver --port=%d --allowed-ips=%s1
        """.formatted(net, net, port, net)).start();
        assertThat(driver.inputReader().readLine()).isEqualTo("made");
        String link =
                "ip link add to%d type veth peer name out netns %d && ip addr add %s1/24 dev to%d && ip link set to%d up"
                        .formatted(network, driver.pid(), net, network, network);
        assertThat(new ProcessBuilder("sh", "-c", "echo 0 > /proc/sys/net/ipv4/ip_forward && " + link)
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        driver.getOutputStream().write('\n');
        driver.getOutputStream().flush();
        assertThat(driver.inputReader().lines().anyMatch(line -> line.contains("started successfully")))
                .isTrue();
        var options = Engine.chromeOptions()
                .addArguments("--headless=new", "--unsafely-treat-insecure-origin-as-secure=" + site);
        return new Browser(
                new RemoteWebDriver(URI.create("http://" + net + "2:" + port).toURL(), options), () -> {});
    }

    @Test
    void withoutTurnTheyAreToldAndWithItTheyPlay() throws Exception {
        Path data = Files.createTempDirectory(Path.of("target"), "turn");
        new ProcessBuilder(
                        Programs.find("turnserver"),
                        "-n",
                        "--no-cli",
                        "--no-tls",
                        "--no-dtls",
                        "--lt-cred-mech",
                        "--realm=test",
                        "--user=me:secret",
                        "--listening-ip=" + SERVICES,
                        "--relay-ip=" + SERVICES,
                        "--log-file=stdout",
                        "--pidfile=" + data.resolve("pid"),
                        "--db=" + data.resolve("turn.db"))
                .redirectOutput(data.resolve("turn.log").toFile())
                .start();
        String query = "endless/?server=local&tracker=ws://" + SERVICES + ":" + Rooms.startTracker() + "&stun=";
        try (var server = new RunningServer(data.resolve("masume"), "--host=" + SERVICES);
                Browser host = browserIn(1, server.url(""));
                Browser guest = browserIn(2, server.url(""))) {
            String link = Rooms.open(host, server.url(query + "stun:" + SERVICES + ":3478"));
            Rooms.askToJoin(guest, link)
                    .click("#join-room")
                    .awaitText("#joining", "their networks do not let them connect");

            link = Rooms.open(
                    host, Rooms.atSpot(server.url(query + "turn:me:secret@" + SERVICES + ":3478&board=relayed")));
            Rooms.assertSeesFlag(Rooms.join(guest, Rooms.atSpot(link)), host);
        }
    }
}
