package masume.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.IntStream;
import masume.server.game.Limit;
import masume.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsIT {
    @TempDir
    Path data;

    @Test
    void clicksFarFromOpenedLandAndFastClicksAreLimited() throws Exception {
        try (var server = new RunningServer(data)) {
            SocketPlayer vandal = server.join();
            IntStream.range(1, 51).forEach(i -> vandal.sendClick("mark", 10_000 * i, 0));
            vandal.await("error too-far");
            SocketPlayer hasty = server.join();
            IntStream.range(0, 1000).forEach(i -> hasty.sendClick("chord", 0, 0));
            Eventually.until("all are answered", () -> hasty.all("done").size() == 1000);
            assertThat(hasty.all("error"))
                    .isNotEmpty()
                    .hasSizeLessThanOrEqualTo(940)
                    .containsOnly("error too-fast");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aForwardedAddressCountsOnlyFromATrustedProxy(boolean trusted) throws Exception {
        try (var server = new RunningServer(data, "--trusted-proxy=" + (trusted ? "127.0.0.1" : "127.0.0.9"))) {
            SocketPlayer first =
                    server.connect("X-Forwarded-For", "198.51.100.7, 192.0.2.1").join("default", "");
            IntStream.range(0, 12).forEach(i -> first.send("create", 32, 0, 0, 0, 0));
            first.await("error too-many-boards");
            SocketPlayer second =
                    server.connect("X-Forwarded-For", "198.51.100.7, 192.0.2.2").join("default", "");
            second.send("create", 32, 0, 0, 0, 0).ask("ranking all", "ranking");
            assertThat(second.all("created")).hasSize(trusted ? 1 : 0);
        }
    }

    @Test
    void newIdentitiesAreLimited() throws Exception {
        try (var server = new RunningServer(data)) {
            SocketPlayer player = server.join();
            IntStream.range(0, 70).forEach(i -> player.send("join", 1, "default", ""));
            assertThat(player.await("error")).isEqualTo("error too-many-players");
        }
    }

    @Test
    void onlyListedOriginsAndTheServersOwnMayConnect() throws Exception {
        try (var server = new RunningServer(data, "--origin=https://Example.github.io/masume/")) {
            server.connect("Origin", "https://example.github.io").join("default", "");
            server.connect("Origin", server.url("").replaceFirst("/$", "")).join("default", "");
            assertThatThrownBy(() -> server.connect("Origin", "https://other.example"))
                    .hasMessageContaining("Handshake");
        }
    }

    @Test
    void aPlayerWhoStopsReadingIsDropped() throws Exception {
        try (var server = new RunningServer(data)) {
            SocketPlayer other = server.join();
            SocketPlayer deaf = server.join();
            other.await("players 2");
            deaf.reading = false;
            Eventually.until("the deaf player is gone", () -> {
                // The clock is put forward so that the limit on messages is not what drops them.
                server.skippedMillis.addAndGet(10_000);
                IntStream.range(0, Limit.UNREAD_BYTES / 4000).forEach(i -> deaf.send("watch", 0, 0));
                return other.await("players").equals("players 1");
            });
        }
    }

    @Test
    void aFullDiskRefusesMovesAndLosesNoneThatWereShown() throws Exception {
        var shown = new ArrayList<Integer>();
        String secret;
        try (var server = new RunningServer(data, "--max-database-mb=0.15")) {
            SocketPlayer player = server.join();
            secret = player.secret();
            for (int block = 100; block < 350 && !player.closed; block++) {
                server.skippedMillis.addAndGet(10_000);
                if (!player.watch(block, 0)
                        .click("mark", block * 32, 0)
                        .all("update " + block + " ")
                        .isEmpty()) {
                    shown.add(block);
                }
            }
            assertThat(player.all("notice")).containsExactly("notice disk-full");
            SocketPlayer back = server.connect().join("default", secret);
            assertThat(back.await("notice")).isEqualTo("notice disk-full");
            assertThat(back.click("mark", 3200, 0).await("error")).isEqualTo("error disk-full");
            assertThat(server.http(server.request("healthz")).statusCode()).isEqualTo(503);
        }
        try (var server = new RunningServer(data)) {
            SocketPlayer back = server.connect().join("default", secret);
            assertThat(shown)
                    .hasSizeGreaterThan(10)
                    .allMatch(block -> back.cells(block, 0).startsWith("C"));
        }
    }
}
