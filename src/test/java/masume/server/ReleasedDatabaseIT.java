package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import masume.testing.Fixtures;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A database that the second release's jar wrote while two people played, opens as their pages showed it. */
class ReleasedDatabaseIT {
    private static final Map<String, String> FACTS = Fixtures.entries("release-2/server.tsv");
    private static final String PRIVATE = FACTS.get("private board");

    @TempDir
    Path data;

    private RunningServer server;

    @BeforeEach
    void start() throws Exception {
        Files.copy(Fixtures.path("release-2/masume.db"), data.resolve("masume.db"));
        // The fixture's own day, on which its rankings for today hold.
        server = new RunningServer(data, () -> Long.parseLong(FACTS.get("millis")));
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
    }

    private SocketPlayer join(String board, String player) {
        return server.connect().join(board, FACTS.get("code of the " + player));
    }

    @ParameterizedTest
    @CsvSource({"owner, you 1 ねこまる, score 82 26 0", "guest, you 2 mole42, score 337 4 0"})
    void aRecoveryCodeBringsBackTheNicknameAndTheScore(String who, String name, String score) {
        SocketPlayer player = join("default", who);

        assertThat(List.of(player.await("you"), player.await("score"))).containsExactly(name, score);
    }

    @Test
    void theMainBoardRanksPointsAndPatches() {
        assertThat(server.join().ask("standings all", "ranking")).isEqualTo("standings all 2 mole42 337 0 1 ねこまる 82 1");
    }

    @Test
    void thePrivateBoardRanksPointsAndPatches() {
        assertThat(join(PRIVATE, "guest").ask("standings today", "ranking"))
                .isEqualTo("standings today 2 mole42 86 1 1 ねこまる 6 0");
    }

    @ParameterizedTest
    @CsvSource({"owner, 1 100 80 6 0", "guest, 0 100 80 86 0"})
    void thePrivateBoardIsAmongEachPlayersBoards(String who, String facts) {
        assertThat(join("default", who).ask("boards", "boards")).isEqualTo("boards " + PRIVATE + " " + facts);
    }

    @Test
    void thePrivateBoardHasItsSizeDensityAndPenalty() {
        assertThat(join(PRIVATE, "owner").await("welcome")).startsWith("welcome 32 100 80 18 30 ");
    }

    @Test
    void thePrivateBoardsLinkShowsANewcomerItsLand() {
        String board = SecondRelease.link("private board").replaceFirst(".*board=([^&]+).*", "$1");

        String cells = server.connect().join(board, "").cells(0, 0);

        assertThat(IntStream.range(4, 8).mapToObj(y -> cells.substring(32 * y, 32 * y + 10)))
                .containsExactly("C211112C3A", "33C21C33AA", "12C334C2AA", "1112CC21AA");
    }

    @Test
    void aFlagAndAPatchKeepTheirOwners() {
        assertThat(server.join().watch(0, 0).await("claims")).contains(" 41:2 ").endsWith(" 0:1");
    }

    @Test
    void aBackupThatIsRestoredAYearLaterKeepsItsPrivateBoard() throws Exception {
        server.close();
        server = new RunningServer(
                data,
                () -> Long.parseLong(FACTS.get("millis")) + Duration.ofDays(365).toMillis());
        assertThat(join("default", "owner").ask("boards", "boards")).startsWith("boards " + PRIVATE);
    }
}
