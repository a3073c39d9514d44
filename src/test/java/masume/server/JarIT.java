package masume.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import masume.testing.Eventually;
import masume.testing.Fixtures;
import masume.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    @TempDir
    Path folder;

    private String run(String... arguments) throws Exception {
        try (var jar = new Jar(folder, arguments)) {
            return jar.outcome();
        }
    }

    private static HttpResponse<String> get(Jar jar, String path) {
        return SocketPlayer.HTTP
                .sendAsync(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + jar.port() + path))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Test
    void servesTheSiteExplainsMistakesInALineAndStopsCleanly() throws Exception {
        try (var jar = new Jar(folder, "--port", "0")) {
            assertThat(get(jar, "/mines/").body()).isEqualTo(Files.readString(Path.of("site/mines/index.html")));
            assertThat(get(jar, "/healthz").body()).isEqualTo("ok\n");
            for (String path : List.of("/admin/", "/a/b/c", "/masume/server/Main.class", "/code/")) {
                assertThat(get(jar, path).statusCode()).as(path).isIn(403, 404);
            }
            assertThat(run("--port", "" + jar.port()))
                    .startsWith("1 Port " + jar.port() + " is already in use")
                    .hasLineCount(1);
            assertThat(run("--port", "0"))
                    .startsWith("1 Another server is using")
                    .hasLineCount(1);
            assertThat(run("--help")).startsWith("0 Usage").contains("--host", "--data");
            SocketPlayer player = jar.connect().join("default", "");
            String secret = player.secret();
            jar.process.destroy();
            assertThat(player.await("closed")).isEqualTo("closed 1001");
            assertThat(jar.outcome())
                    .endsWith("Masume has stopped.")
                    .doesNotContain(secret)
                    .doesNotContain("Exception");
            assertThat(folder.resolve("masume-data").toFile().list()).containsExactlyInAnyOrder("masume.db", "lock");
        }
    }

    @Test
    void aDamagedOrNewerDatabaseIsRefusedAndLeftAsItIs() throws Exception {
        Path file = Files.copy(Fixtures.path("masume-1.db"), folder.resolve("masume.db"));
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
            connection.createStatement().execute("PRAGMA user_version = 99");
        }
        assertThat(run("--port=0", "--data=."))
                .startsWith("1 ")
                .contains("version 99, newer")
                .hasLineCount(1);
        byte[] damaged = Files.readAllBytes(Fixtures.path("masume-1.db"));
        Arrays.fill(damaged, 4096, 12_000, (byte) 7);
        Files.write(file, damaged);
        assertThat(run("--port=0", "--data=."))
                .startsWith("1 ")
                .contains("is damaged")
                .hasLineCount(1);
        assertThat(file).hasBinaryContent(damaged);
    }

    @Test
    void aReleasedDatabaseIsRestoredPlayedOnAndBackedUpWhileRunning() throws Exception {
        assertThat(run("restore", Fixtures.path("masume-1.db").toAbsolutePath().toString()))
                .startsWith("0 Restored");
        String secret = Fixtures.text("masume-1-secret.txt");
        try (var jar = new Jar(folder, "--port=0")) {
            SocketPlayer player = jar.connect().join("default", secret);
            assertThat(player.await("you")).isEqualTo("you 1 ます");
            assertThat(player.cells(28, 28).substring(0, 2)).isEqualTo("CA");
            assertThat(player.await("score")).matches("score [1-9]\\d* 1 0");
            player.click("mark", 897, 896);
            assertThat(run("backup", "copy.db")).startsWith("0 Backed up");
            player.click("mark", 898, 896);
            assertThat(run("restore", "copy.db")).startsWith("1 Another server");
        }
        assertThat(run("restore", "--data", "masume-data", "copy.db")).startsWith("0 Restored");
        try (var jar = new Jar(folder, "--port=0")) {
            assertThat(jar.connect().join("default", secret).cells(28, 28)).startsWith("CCA");
        }
    }

    @Test
    void aLibraryThatCannotBeUnpackedIsNotBlamedOnTheDatabase() throws Exception {
        Files.copy(Fixtures.path("masume-1.db"), folder.resolve("masume.db"));
        Files.createFile(folder.resolve("tmp"));
        assertThat(run("--port=0", "--data=."))
                .startsWith("1 ")
                .contains("SQLite's library cannot be unpacked into tmp")
                .doesNotContain("damaged", "Exception");
    }

    /** The folder is laid out as systemd does it for a dynamic user: theirs, and behind a link. */
    @Test
    void whatRootRestoresTheServicesUserCanWrite() throws Exception {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can act as another user");
        var service = List.of(Programs.find("setpriv"), "--reuid=61234", "--regid=61234", "--clear-groups");
        UserPrincipal user =
                folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("61234");
        for (Path own : List.of(folder, folder.resolve("private"), folder.resolve("tmp"))) {
            Files.setOwner(Files.createDirectories(own), user);
        }
        Files.createSymbolicLink(folder.resolve("masume-data"), Path.of("private"));
        Path backup = Files.copy(Fixtures.path("masume-1.db"), folder.resolve("copy.db"));
        Files.setPosixFilePermissions(backup, PosixFilePermissions.fromString("r--------"));
        Path readableJar = Files.copy(Jar.BUILT, folder.resolve("masume.jar"));

        assertThat(run("restore", "copy.db")).startsWith("0 Restored");
        assertThat(run("backup", "again.db")).startsWith("0 Backed up");
        try (var jar = new Jar(service, readableJar, folder, "--port=0")) {
            SocketPlayer player = jar.connect()
                    .join("default", Fixtures.text("masume-1-secret.txt"))
                    .watch(28, 28);
            assertThat(player.click("mark", 897, 896).await("update")).isEqualTo("update 28 28 1:C");
        }

        Files.setOwner(folder.resolve("private/masume.db"), Files.getOwner(backup));
        try (var jar = new Jar(service, readableJar, folder, "--port=0")) {
            assertThat(jar.outcome())
                    .startsWith("1 ")
                    .contains("belongs to root")
                    .hasLineCount(1);
        }
    }

    @Test
    void everyMoveThatAnyoneSawSurvivesSigkillUnderLoad() throws Exception {
        var seen = new ArrayList<String>();
        for (int life = 0; life < 4; life++) {
            try (var jar = new Jar(folder, "--port=0", "--trusted-proxy=127.0.0.1")) {
                SocketPlayer witness = jar.connect().join("default", "");
                var blocks = new HashMap<Integer, String>();
                for (String update : seen) {
                    String[] words = update.split("[ :]");
                    String cells = blocks.computeIfAbsent(Integer.parseInt(words[1]), x -> witness.cells(x, 9));
                    for (int i = 3; i < words.length; i += 2) {

                        assertThat("" + cells.charAt(Integer.parseInt(words[i])))
                                .as(update)
                                .isEqualTo(words[i + 1]);
                    }
                }
                seen.addAll(playUntilKilled(jar, life));
            }
        }
        assertThat(seen).hasSizeGreaterThan(400);
        assertThat(folder.resolve("tmp")).as("left by the kills").isEmptyDirectory();
    }

    private static List<String> playUntilKilled(Jar jar, int life) throws InterruptedException {
        List<SocketPlayer> players = IntStream.range(0, 20)
                .mapToObj(i -> jar.connect("X-Forwarded-For", "192.0.2." + i)
                        .join("default", "")
                        .watch(100 * life + 4 * i, 9))
                .toList();
        for (int click = 0; click < 25; click++) {
            for (int i = 0; i < players.size(); i++) {
                players.get(i)
                        .sendClick(
                                click == 6 ? "open" : "mark",
                                (100 * life + 4 * i) * 32 + click,
                                9 * 32 + (click == 6 ? 31 : 0));
            }
            if (click == 5) {
                players.forEach(player -> Eventually.until(
                        "six marks are shown", () -> player.all("update").size() == 6));
            }
        }
        jar.process.destroyForcibly().waitFor();
        players.forEach(player -> Eventually.until("the socket is closed", () -> player.closed));
        return players.stream().flatMap(player -> player.all("update").stream()).toList();
    }
}
