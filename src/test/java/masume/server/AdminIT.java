package masume.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import masume.testing.Fixtures;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminIT {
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

    /** The page that a browser is sent on to. */
    private String after(HttpResponse<String> action) {
        assertThat(action.statusCode()).as(action.body()).isEqualTo(303);
        return server.adminPage(
                action.headers().firstValue("Location").orElseThrow().substring("./".length()));
    }

    @Test
    void everyRequestNeedsTheTokenAndAnotherSiteCannotUseTheLogin() {
        for (String path : List.of("admin", "admin/", "admin/export?board=default", "admin/delete")) {
            assertThat(server.http(server.request(path)).statusCode()).isEqualTo(401);
        }
        String login = "Basic " + Base64.getEncoder().encodeToString(("anyone:" + RunningServer.TOKEN).getBytes(UTF_8));
        assertThat(server.http(server.request("admin/")
                                .header("Authorization", login)
                                .header("Accept-Language", "ja"))
                        .body())
                .contains("接続中の人数");
        assertThat(server.http(server.adminRequest("maintenance")
                                .header("Origin", "https://other.example")
                                .POST(HttpRequest.BodyPublishers.noBody()))
                        .statusCode())
                .isEqualTo(403);
        assertThat(IntStream.range(0, 20)
                        .map(i -> server.http(server.request("admin/").header("Authorization", "Bearer " + i))
                                .statusCode())
                        .distinct())
                .containsExactly(401, 429);
    }

    @Test
    void resettingAndDeletingAskFirst() {
        SocketPlayer player = server.connect().join("<b>&", "").click("mark", 900, 900);
        assertThat(server.post("reset", "board=%3Cb%3E%26").body()).contains("Reset the board &lt;b&gt;&amp;?");
        assertThat(server.post("delete", "board=%3Cb%3E%26").body()).contains("cannot be undone");
        assertThat(player.cells(28, 28)).contains("C");
        server.post("reset", "board=%3Cb%3E%26&confirmed=yes");
        player.await("notice reset");
        assertThat(player.join("<b>&", player.secret()).cells(28, 28)).matches("A+");
        assertThat(server.adminPage("")).contains("#board=%3Cb%3E%26").doesNotContain("<b>");
        server.post("delete", "board=%3Cb%3E%26&confirmed=yes");
        assertThat(server.adminPage("")).doesNotContain("?board=");
    }

    @Test
    void anExportedBoardImportsAsItWasAndABadImportChangesNothing() {
        SocketPlayer player = server.join().click("mark", 900, 900);
        String exported = server.adminPage("export?board=default");
        assertThat(server.upload("copy", exported.substring(0, 2000)).body()).contains("Nothing was changed", "Line");
        assertThat(server.upload("default", exported).body()).contains("exists already");
        assertThat(server.adminPage("")).doesNotContain("board=copy");
        assertThat(server.upload("Copy", exported).statusCode()).isEqualTo(303);
        assertThat(server.adminPage("export?board=copy")).isEqualTo(exported);
        assertThat(server.connect().join("copy", "").cells(0, 0)).isEqualTo(player.cells(0, 0));
    }

    @Test
    void aPlayerIsRenamedBannedAndLetBack() {
        SocketPlayer player = server.join();
        server.post("rename", "player=1&name=%3Ci%3E");
        player.await("you 1 <i>");
        assertThat(server.adminPage("?search=%3CI")).contains("value=\"&lt;i&gt;\"", "id=\"online\">1<");
        server.post("ban", "player=1&on=yes");
        assertThat(player.await("error")).isEqualTo("error banned");
        assertThat(server.connect().ask("error", "join", 1, "default", player.secret()))
                .isEqualTo("error banned");
        server.post("ban", "player=1&on=no");
        assertThat(server.connect().join("default", player.secret()).await("you"))
                .isEqualTo("you 1 <i>");
    }

    @Test
    void maintenanceIsANoticeAndRefusesMoves() {
        SocketPlayer player = server.join().watch(28, 28);
        server.post("maintenance", "on=yes");
        assertThat(player.await("notice")).isEqualTo("notice maintenance");
        assertThat(player.click("mark", 900, 900).await("error")).isEqualTo("error maintenance");
        server.post("maintenance", "on=no");
        player.await("notice back-to-normal");
        assertThat(player.click("mark", 900, 900).await("update")).endsWith(":C");
    }

    @Test
    void everyActionSaysWhatItDidAndKeepsTheSearch() {
        server.join();
        assertThat(server.adminPage("?search=a+%26")).contains("maintenance?search&#x3D;a+%26");
        assertThat(server.post("reset?search=def", "board=default").body())
                .contains("action=\"reset?search&#x3D;def\"");
        Map.of(
                        "ban", "player=1&on=yes → Player 1 is banned.",
                        "rename", "player=1&name=x → Player 1 is renamed.",
                        "reset", "board=default&confirmed=yes → The board default is reset.",
                        "maintenance", "on=yes → Maintenance is on")
                .forEach((action, formAndSaid) -> {
                    String[] parts = formAndSaid.split(" → ");
                    assertThat(after(server.post(action + "?search=%3Cb%3E", parts[0])))
                            .contains(parts[1], "name=\"search\" value=\"&lt;b&gt;\"");
                });
        assertThat(after(server.upload("<b>", Fixtures.text("board-1.txt"))))
                .contains("&lt;b&gt; is imported, without an owner");
    }

    @Test
    void aDeletedBoardStaysDeletedUntilItsNameIsFreedOrImportedTo() {
        SocketPlayer player = server.connect().join("friends", "");
        for (boolean imported : List.of(false, true)) {
            assertThat(after(server.post("delete", "board=friends&confirmed=yes")))
                    .contains("<s>friends</s>");
            assertThat(player.await("error")).isEqualTo("error no-such-board");
            assertThat(server.connect().ask("error", "join", 1, "Friends", "")).isEqualTo("error no-such-board");

            assertThat(after(
                            imported
                                    ? server.upload("friends", Fixtures.text("board-1.txt"))
                                    : server.post("reopen", "board=friends")))
                    .doesNotContain("<s>");
            player = server.connect().join("friends", "");
            assertThat(player.all("welcome")).hasSize(1);
        }
    }

    @Test
    void theBoardsThatGrowComeFirst() {
        server.connect().join("quiet", "");
        SocketPlayer player = server.connect().join("busy", "");
        server.skippedMillis.set(TimeUnit.HOURS.toMillis(25));
        player.click("mark", 900, 900).click("mark", 901, 900).click("mark", 1900, 900);
        assertThat(server.adminPage(""))
                .containsSubsequence("board=busy", "In 24 hours +2<", "board=quiet")
                .containsOnlyOnce("In 24 hours");
    }
}
