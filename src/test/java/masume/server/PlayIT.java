package masume.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import masume.testing.Eventually;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server, with real sockets. */
class PlayIT {
    @TempDir
    Path data;

    private RunningServer server;

    @BeforeEach
    void start() throws Exception {
        server = new RunningServer(data);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    /** A covered cell that is safe, which only the operator's export can tell. */
    private int[] safeCell() {
        String board = server.adminPage("export?board=default");
        Matcher found = Pattern.compile("block (-?\\d+) (-?\\d+)\n([^Ab]*)A").matcher(board);
        assertThat(found.find()).isTrue();
        int index = found.group(3).replace("\n", "").length();
        return new int[] {
            Integer.parseInt(found.group(1)) * 32 + index % 32, Integer.parseInt(found.group(2)) * 32 + index / 32
        };
    }

    @Test
    void twoPlayersSeeEachOtherAndOneWhoLeftHearsNothing() {
        SocketPlayer first = server.join().watch(-9, 9);
        SocketPlayer second = server.join().watch(-9, 9);
        first.await("players 2");
        second.ask("you", "name", "ます <b>");
        second.click("mark", -288, 289);
        assertThat(first.await("update")).isEqualTo("update -9 9 32:C");
        assertThat(first.await("pointer")).isEqualTo("pointer 2 ます <b> -288 289");
        first.send("leave", -9, 9).watch(0, 0);
        second.click("mark", -288, 289).close();
        first.ask("standings all", "ranking");
        assertThat(first.all("update")).hasSize(1);
        Eventually.passes(() -> assertThat(first.await("players")).isEqualTo("players 1"));
    }

    @Test
    void twoClicksOnOneCellScoreOnce() {
        List<SocketPlayer> players = List.of(server.join(), server.join());
        int[] safe = safeCell();
        players.forEach(player -> player.sendClick("open", safe[0], safe[1]));
        players.forEach(player -> player.await("done"));
        assertThat(players)
                .filteredOn(player -> !player.await("score").equals("score 0 0 0"))
                .hasSize(1);
    }

    @Test
    void aRestartKeepsCellsMarksNamesAndScores() throws Exception {
        SocketPlayer player = server.join();
        int[] safe = safeCell();
        player.send("name", "Masu").click("open", safe[0], safe[1]).click("mark", 900, 900);
        String opened = player.cells(safe[0] >> 5, safe[1] >> 5);
        String marked = player.cells(28, 28);
        String score = player.await("score");
        server.close();
        assertThat(new String(Files.readAllBytes(data.resolve("masume.db")), UTF_8))
                .doesNotContain(player.secret());
        start();
        SocketPlayer back = server.connect().join("default", player.secret());
        assertThat(back.cells(safe[0] >> 5, safe[1] >> 5))
                .as("the opened block")
                .isEqualTo(opened);
        assertThat(back.cells(28, 28)).as("the marked block").isEqualTo(marked);
        assertThat(back.await("score")).isEqualTo(score);
        assertThat(back.await("you")).isEqualTo("you 1 Masu");
    }

    @Test
    void todaysRankingStartsAfreshEachDay() {
        long day = TimeUnit.DAYS.toMillis(1);
        // From midnight on, so that no real one falls into the test.
        server.skippedMillis.set(day - System.currentTimeMillis() % day);
        SocketPlayer player = server.join();
        int[] safe = safeCell();
        String points = player.click("open", safe[0], safe[1]).await("score").split(" ")[1];
        assertThat(player.ask("standings today", "ranking")).isEqualTo("standings today 1  " + points + " 0");
        server.skippedMillis.addAndGet(day);
        assertThat(player.ask("standings today", "ranking")).isEqualTo("standings today");
        assertThat(player.await("standings all")).isEqualTo("standings all 1  " + points + " 0");
    }

    @Test
    void badMessagesGetErrorsAndOthersPlayOn() {
        SocketPlayer other = server.join();
        assertThat(server.connect().ask("error", "watch", 0, 0)).isEqualTo("error not-joined");
        assertThat(server.connect().click("open", 0, 0).all("")).containsExactly("error not-joined", "done");
        SocketPlayer vandal = server.join();
        assertThat(vandal.ask("error", "💥")).isEqualTo("error malformed");
        assertThat(vandal.ask("error", "name", "x".repeat(600))).isEqualTo("error too-large");
        assertThat(vandal.ask("error", "watch", 0, 2_000_000_000)).isEqualTo("error out-of-range");
        assertThat(vandal.ask("error", "reset")).isEqualTo("error not-allowed");
        IntStream.range(0, 300).forEach(x -> vandal.send("watch", x, 0));
        vandal.await("error too-many-blocks");
        for (int x = 0; x < 1_000_000 && !vandal.closed; x++) {
            vandal.send("watch", x, 1);
        }
        assertThat(vandal.closed).isTrue();
        SocketPlayer oversized = server.join().send("x".repeat(20_000));
        Eventually.until("the socket is closed", () -> oversized.closed);
        assertThat(other.watch(20, 20).click("mark", 640, 640).await("update")).isEqualTo("update 20 20 0:C");
    }

    @Test
    void aPrivateBoardHasItsOwnersRulesAndOnlyTheyResetIt() {
        SocketPlayer owner = server.join();
        assertThat(owner.ask("error", "create", 32, 100, 100, 31, 0)).isEqualTo("error bad-density");
        String board = owner.create(100, 30, 5);
        assertThat(board).matches("p-[0-9a-z]{24}");
        assertThat(owner.join(board, owner.secret()).await("welcome")).matches("welcome 32 100 100 30 5 \\d+ 0 1 90 3");
        SocketPlayer guest = server.connect().join(board, "").click("mark", 49, 49);
        assertThat(guest.ask("error", "reset")).isEqualTo("error not-allowed");
        assertThat(guest.ask("error", "join", 1, "p-guess", "")).isEqualTo("error no-such-board");
        owner.send("reset");
        guest.await("notice reset");
        assertThat(guest.join(board, guest.secret()).cells(1, 1)).matches("A+");
    }

    @Test
    void anIdlePrivateBoardIsDeletedAndAPublicOneIsNot() {
        SocketPlayer owner = server.join();
        String board = owner.create(0, 0, 0);
        server.skippedMillis.set(TimeUnit.DAYS.toMillis(89));
        // The first page may be answered before the tidying that is now due.
        server.adminPage("");
        assertThat(server.adminPage("")).contains(board);
        server.skippedMillis.set(TimeUnit.DAYS.toMillis(91));
        Eventually.passes(
                () -> assertThat(server.adminPage("")).contains("board=default").doesNotContain(board));
    }

    @Test
    void aPlayerCanDeleteTheirIdentity() {
        SocketPlayer player = server.join();
        int[] safe = safeCell();
        player.click("open", safe[0], safe[1]).send("forget").await("closed");
        assertThat(server.connect().ask("error", "join", 1, "default", player.secret()))
                .isEqualTo("error unknown-code");
        assertThat(server.join().ask("standings all", "ranking")).isEqualTo("standings all");
    }

    @Test
    void blocksThatNobodyWatchesLeaveMemory() {
        SocketPlayer player = server.join().watch(0, 0).watch(5, 5);
        assertThat(server.adminPage("")).contains("id=\"blocks\">2<");
        player.close();
        Eventually.passes(() -> assertThat(server.adminPage("")).contains("id=\"blocks\">0<"));
    }
}
