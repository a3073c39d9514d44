package masume.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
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

    private HttpResponse<String> upload(String name, String text) {
        String body = "--x\r\nContent-Disposition: form-data; name=\"board\"\r\n\r\n" + name
                + "\r\n--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"b.txt\"\r\n\r\n" + text
                + "\r\n--x--\r\n";
        return server.http(server.adminRequest("import")
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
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
        assertThat(player.join("<b>&", player.secret()).cells(28, 28)).doesNotContain("C");
        assertThat(server.adminPage("")).contains("?board=%3Cb%3E%26").doesNotContain("<b>");
        server.post("delete", "board=%3Cb%3E%26&confirmed=yes");
        assertThat(server.adminPage("")).doesNotContain("?board=");
    }

    @Test
    void anExportedBoardImportsAsItWasAndABadImportChangesNothing() {
        SocketPlayer player = server.join().click("mark", 900, 900);
        String exported = server.adminPage("export?board=default");
        assertThat(upload("copy", exported.substring(0, 2000)).body()).contains("Nothing was changed", "Line");
        assertThat(upload("default", exported).body()).contains("exists already");
        assertThat(server.adminPage("")).doesNotContain("board=copy");
        assertThat(upload("Copy", exported).statusCode()).isEqualTo(303);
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
}
