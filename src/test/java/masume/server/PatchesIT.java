package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Patches on a server, played by a client that sends only what the first release knew. */
class PatchesIT {
    private static final long DAY = 1_798_200_000_000L;

    @TempDir
    Path data;

    /** A block with mines in every other column. Its origin is open already, so joining opens nothing. */
    private static String stripes() {
        return "masume-board 1\nterms 32 0 0 13 100\nmap 1 0 0\nblock 0 0\n"
                + ("AB".repeat(16) + "\n").repeat(32).replaceFirst("A", "9") + "end\n";
    }

    private static void open(SocketPlayer player, int from, int to) {
        IntStream.range(from, to).forEach(i -> player.click("open", 16 + i % 4 * 2, 16 + i / 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void inADatabaseOfAnEarlierSchemaAPatchIsWonAndRanked(int version) throws Exception {
        Files.copy(Fixtures.path("masume-private-" + version + ".db"), data.resolve("masume.db"));
        try (var server = new RunningServer(data, () -> DAY)) {
            server.upload("stripes", stripes());
            SocketPlayer away = server.connect().join("stripes", "");
            open(away, 0, 17);
            String id = away.await("you").split(" ")[1];
            away.close();
            SocketPlayer finisher = server.connect().join("stripes", "").watch(0, 0);
            open(finisher, 17, 32);
            assertThat(finisher.cells(0, 0).substring(16 * 32 + 16, 16 * 32 + 24))
                    .isEqualTo("6C6C6C6C");
            assertThat(finisher.ask("standings today", "ranking")).startsWith("standings today " + id + "  67 1 ");
            assertThat(finisher.await("standings all")).startsWith("standings all " + id + "  67 1 ");
            assertThat(finisher.all("ranking")).isEmpty();
            server.skippedMillis.set(86_400_000);
            finisher.click("open", 4, 4);
            assertThat(finisher.ask("standings today", "ranking")).endsWith("  1 0");
        }
    }

    @Test
    void aDatabaseOfSchemaThreeKnowsItsPatches() throws Exception {
        Files.copy(Fixtures.path("masume-3.db"), data.resolve("masume.db"));
        try (var server = new RunningServer(data, () -> DAY)) {
            SocketPlayer player = server.connect().join("stripes", "").watch(0, 0);
            assertThat(player.await("claims")).endsWith(" 528:1");
            assertThat(player.ask("standings all", "ranking")).isEqualTo("standings all 1  94 1");
        }
    }
}
