package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MyBoardsIT {
    @TempDir
    Path data;

    @Test
    void ownedAndVisitedBoardsFollowTheRecoveryCodeAndOnlyTheOwnerDeletes() throws Exception {
        try (var server = new RunningServer(data)) {
            SocketPlayer owner = server.join();
            SocketPlayer guest = server.join();
            String shared = owner.create(50, 0, 0);
            guest.join(shared, guest.secret());
            String guestsOwn = guest.create(0, 0, 0);
            owner.join(shared, owner.secret()).ask("notice", "reset");
            server.skippedMillis.set(TimeUnit.DAYS.toMillis(2));

            SocketPlayer elsewhere = server.connect().join("default", guest.secret());
            assertThat(elsewhere.ask("boards", "boards"))
                    .matches("boards " + guestsOwn + " 1 0 0 0 [23] " + shared + " 0 50 50 0 [23]");
            assertThat(elsewhere.ask("boards", "delete", shared))
                    .contains(guestsOwn)
                    .doesNotContain(shared);
            assertThat(elsewhere.ask("boards", "delete", "default")).contains(guestsOwn);
            assertThat(owner.join("default", owner.secret()).ask("boards", "boards"))
                    .startsWith("boards " + shared + " 1 50 50");

            guest.join(shared, guest.secret());
            assertThat(owner.ask("boards", "delete", shared.toUpperCase(Locale.ROOT)))
                    .isEqualTo("boards");
            assertThat(guest.await("error")).isEqualTo("error no-such-board");
            assertThat(elsewhere.ask("boards", "boards")).doesNotContain(shared);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aDatabaseOfEachSchemaKnowsItsBoardsSizesAndVisitors(int version) throws Exception {
        Files.copy(Fixtures.path("masume-private-" + version + ".db"), data.resolve("masume.db"));
        List<String> facts = Fixtures.text("masume-private.txt").lines().toList();
        String board = facts.get(0);
        // The fixtures' own day, or the board would be deleted as idle.
        try (var server = new RunningServer(data, () -> Long.parseLong(facts.get(3)))) {
            assertThat(server.connect().join("default", facts.get(1)).ask("boards", "boards"))
                    .isEqualTo("boards " + board + " 1 40 40 0 0");
            SocketPlayer guest = server.connect().join("default", facts.get(2));
            assertThat(guest.ask("boards", "boards")).matches("boards " + board + " 0 40 40 [1-9]\\d* 0");
            assertThat(guest.join(board, facts.get(2)).await("safe")).matches("safe \\d+ 1");
            assertThat(server.adminPage("?search=" + board)).contains("Blocks 4<");
        }
    }
}
