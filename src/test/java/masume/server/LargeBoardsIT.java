package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import masume.endless.Board;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Place;
import masume.server.admin.ImportedBoard;
import masume.server.admin.OpenedLand;
import masume.server.store.Boards;
import masume.server.store.DataFolder;
import masume.server.store.Dates;
import masume.server.store.Sql;
import masume.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Boards of several portions. How long anyone waits meanwhile is the benchmark's matter. */
class LargeBoardsIT {
    private static final String ROWS =
            "SELECT (SELECT count(*) FROM boards) + (SELECT count(*) FROM sheets) + (SELECT count(*) FROM scores) + (SELECT count(*) FROM visits) + (SELECT count(*) FROM growth)";

    @TempDir
    Path data;

    private static void awaitEmpty(RunningServer server) {
        Eventually.passes(() -> assertThat(server.stored(ROWS)).isZero());
    }

    @Test
    void aBoardGoesInAndOutWholeAndAResetOrDeletionRemovesAllOfIt() throws Exception {
        String file = OpenedLand.text(25);
        try (var server = new RunningServer(data)) {
            assertThat(server.upload("large", file).statusCode()).isEqualTo(303);
            assertThat(server.adminPage("export?board=large").equals(file))
                    .as("the export is the import")
                    .isTrue();

            SocketPlayer player = server.connect().join("large", "");
            server.post("reset", "board=large&confirmed=yes");
            assertThat(player.join("large", player.secret()).cells(20, 20)).matches("A+");
            Eventually.passes(() ->
                    assertThat(server.stored("SELECT count(*) FROM sheets")).isLessThan(50));
            server.post("delete", "board=large&confirmed=yes");
            awaitEmpty(server);
        }
    }

    @Test
    void anImportThatFailsLateLeavesNothing() throws Exception {
        String file = OpenedLand.text(25);
        try (var server = new RunningServer(data, "--max-database-mb=1")) {
            assertThat(server.upload("cut", file.replace("end", "")).body()).contains("cut off");
            awaitEmpty(server);
            assertThat(server.upload("wrong", file.replaceFirst("(block 23 24\n.*?)1", "$12"))
                            .body())
                    .contains("disagrees");
            awaitEmpty(server);
            assertThat(server.upload("huge", OpenedLand.text(40)).body()).contains("no room");
            awaitEmpty(server);
            assertThat(server.adminPage("")).doesNotContain("?board=");
            assertThat(server.join().all("notice")).isEmpty();
        }
    }

    @Test
    void anImportThatACrashInterruptedIsRemovedAtTheNextStart() throws Exception {
        try (var folder = new DataFolder(data);
                Sql sql = folder.open(0)) {
            var boards = new Boards(sql, new Dates(() -> 0));
            ImportedBoard.of(OpenedLand.text(16))
                    .sheets()
                    .forEach(boards.archive(boards.createDraft(new Board(BoardRules.usual(), 1)))::write);
            sql.commit();
        }
        try (var server = new RunningServer(data)) {
            awaitEmpty(server);
        }
    }

    @Test
    void anExportHasEachBlockOnceAndAlsoThoseLaidWhileItRuns() throws Exception {
        try (var folder = new DataFolder(data);
                Sql sql = folder.open(0);
                Sql reader = folder.openForReading()) {
            var boards = new Boards(sql, new Dates(() -> 0));
            Boards.Entry entry = boards.create("large", 0, new Board(BoardRules.usual(), 1));
            Map<String, String> sheets = ImportedBoard.of(OpenedLand.text(16)).sheets();
            sheets.forEach(boards.archive(entry)::write);
            sql.commit();
            var read = new ArrayList<Place>();
            new Boards(reader, new Dates(() -> 0)).archive(entry).forEachBlock(32, (place, block) -> {
                if (read.isEmpty()) {
                    boards.archive(entry).write("block -29 -29", sheets.get("block 0 0"));
                    boards.archive(entry).write("block 0 0", sheets.get("block 0 1"));
                    sql.commit();
                }
                read.add(place);
            });
            assertThat(read).hasSize(257).doesNotHaveDuplicates().endsWith(new Place(-29, -29));
        }
    }
}
