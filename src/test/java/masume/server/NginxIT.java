package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.server.admin.OpenedLand;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.Programs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the configuration in docs/server.md, with only its ports and certificate changed. */
class NginxIT extends InChromium {
    @TempDir
    Path folder;

    private final int port = Programs.freePort();
    private Process proxy;

    private void startInFrontOf(String backend) throws Exception {
        String nginx = Programs.find("nginx");
        String certify =
                " req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
        assertThat(new ProcessBuilder((Programs.find("openssl") + certify).split(" "))
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        String documented = Files.readString(Path.of("docs/server.md"))
                .split("```nginx\n")[1]
                .split("```")[0]
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("http://127.0.0.1:8080", backend)
                .replace("/etc/letsencrypt/live/play.example.org", folder.toString());
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(it -> it + "_temp_path " + it + ";")
                .collect(Collectors.joining());
        // A distribution's nginx.conf has both logs on.
        Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; pid nginx.pid; error_log error.log warn; events {} http { access_log access.log; "
                        + temporary + documented + "}");
        proxy = new ProcessBuilder(nginx, "-p", folder + "/", "-c", "nginx.conf", "-e", "error.log").start();
        Programs.awaitPort(port);
    }

    @AfterEach
    void stopProxy() {
        if (proxy != null) {
            Programs.end(proxy);
        }
    }

    @Test
    void theStaticSitePlaysAndALargeBoardMovesThroughNginxOverTls() throws Exception {
        try (var server =
                new RunningServer(folder.resolve("data"), "--trusted-proxy=127.0.0.1", "--origin=" + host.origin())) {
            startInFrontOf(server.url("").replaceFirst("/$", ""));
            open("endless/?server=wss://127.0.0.1:" + port).awaitState("online");
            Pages.play(browser, "endless");
            assertThat(server.adminPage("export?board=default")).containsPattern("[CD]");

            // Blank lines, more than nginx takes by default.
            browser.driver.get("https://127.0.0.1:" + port + "/healthz");
            assertThat(browser.<String>js("""
                    const form = new FormData(), headers = {Authorization: 'Bearer ' + arguments[1]};
                    form.append('file', new Blob(['\\n'.repeat(2e6), arguments[0]]));
                    form.append('board', 'moved');
                    return fetch('admin/import', {method: 'POST', body: form, headers})
                        .then(() => fetch('admin/export?board=moved', {headers})).then(it => it.text());
                    """, OpenedLand.text(3), RunningServer.TOKEN))
                    .isEqualTo(OpenedLand.text(3));
        }
    }

    @Test
    void withTheJarStoppedNoLogGetsABoardsNameOrAnAddress() throws Exception {
        startInFrontOf("http://127.0.0.1:" + Programs.freePort());
        for (String path : List.of("endless/?board=p-secret", "ws?board=p-secret", "admin/export?board=p-secret")) {
            browser.driver.get("https://127.0.0.1:" + port + "/" + path);
            assertThat(browser.driver.getTitle()).contains("502");
        }
        Programs.end(proxy);
        for (String log : List.of("error.log", "access.log")) {
            assertThat(folder.resolve(log)).content().doesNotContain("p-secret", "127.0.0.1");
        }
    }
}
