package masume.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import masume.endless.limits.Limit;
import masume.server.admin.OpenedLand;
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
            second.send("create", 32, 0, 0, 0, 0).ask("standings all", "ranking");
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
    void oneAddressGrowsTheDatabaseByAboutTenMegabytesADayAtMost() throws Exception {
        try (var server = new RunningServer(data, () -> 1_800_000_000_000L, "--trusted-proxy=127.0.0.1")) {
            SocketPlayer greedy = server.join();
            String board = greedy.create(0, 30, 0);
            greedy.join(board, greedy.secret());
            // Every fourth cell of a diagonal, where no click is a far one and each corner lays three blocks.
            for (int step = 0; greedy.all("error").isEmpty() && step < 20_000; step += 50) {
                server.skippedMillis.addAndGet(2000);
                greedy.heard.clear();
                IntStream.range(step, step + 50).forEach(i -> greedy.sendClick("open", 4 * i, 4 * i));
                Eventually.until("all are answered", () -> greedy.all("done").size() == 50);
            }
            assertThat(greedy.all("error")).first().isEqualTo("error too-much-land");
            long blocks = server.stored("SELECT sum(blocks) FROM boards");
            long bytes = server.stored("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
            assertThat(blocks).isBetween(3000L, 4100L);
            assertThat(bytes / blocks * (4000 + 24 * 3600 / 15)).isLessThan(10_500_000);

            SocketPlayer other = server.connect("X-Forwarded-For", "192.0.2.1")
                    .join(board, "")
                    .watch(28, -28);
            assertThat(other.click("mark", 900, -890).await("update")).endsWith(":C");
        }
    }

    @Test
    void nearTheCapNewLandIsRefusedAndPlayGoesOnUntilADeletionMakesRoom() throws Exception {
        try (var server = new RunningServer(data, "--max-database-mb=0.3")) {
            server.upload("large", OpenedLand.text(11));
            SocketPlayer player = server.join();
            assertThat(markNewBlocks(server, player)).isGreaterThan(110);
            assertThat(player.all("error")).containsExactly("error no-room");
            assertThat(player.ask("error", "create", 32, 0, 0, 0, 0)).isEqualTo("error no-room");
            assertThat(server.adminPage("")).contains("near its cap");
            assertThat(server.join().watch(100, 0).click("mark", 3201, 0).await("update"))
                    .isEqualTo("update 100 0 1:C");

            server.post("delete", "board=large&confirmed=yes");
            Eventually.passes(() -> assertThat(server.adminPage("")).doesNotContain("near its cap"));
            assertThat(player.watch(28, 28).click("mark", 900, 900).await("update"))
                    .startsWith("update 28 28");
        }
    }

    /** From block 100 on, until it is refused. Returns the first block that it could not mark. */
    private static int markNewBlocks(RunningServer server, SocketPlayer player) {
        int block = 100;
        while (block < 350
                && player.watch(block, 0)
                        .click("mark", block * 32, 0)
                        .all("error")
                        .isEmpty()) {
            server.skippedMillis.addAndGet(10_000);
            block++;
        }
        return block;
    }

    @Test
    void aFullDiskRefusesMovesAndLosesNoneThatWereShown() throws Exception {
        String secret;
        int end;
        try (var server = new RunningServer(data, "--max-database-mb=0.15")) {
            server.connect().join("spare", "");
            SocketPlayer player = server.join();
            secret = player.secret();
            end = markNewBlocks(server, player);
            for (int newcomers = 0; newcomers < 1000 && !player.closed; newcomers++) {
                server.skippedMillis.addAndGet(60_000);
                player.join("default", "");
            }
            assertThat(player.all("notice")).containsExactly("notice disk-full");
            SocketPlayer back = server.connect().join("default", secret);
            assertThat(back.await("notice")).isEqualTo("notice disk-full");
            assertThat(back.click("mark", 3200, 0).await("error")).isEqualTo("error disk-full");
            assertThat(server.http(server.request("healthz")).statusCode()).isEqualTo(503);
            assertThat(server.post("reset", "board=spare&confirmed=yes").statusCode())
                    .isEqualTo(303);
        }
        try (var server = new RunningServer(data)) {
            SocketPlayer back = server.connect().join("default", secret);
            assertThat(IntStream.range(100, end))
                    .hasSizeGreaterThan(10)
                    .allMatch(block -> back.cells(block, 0).startsWith("C"));
        }
    }
}
