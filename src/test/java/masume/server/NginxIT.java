package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the configuration in docs/server.md, with only its ports and certificate changed. */
class NginxIT extends InChromium {
    @Test
    void theStaticSitePlaysThroughNginxOverTls(@TempDir Path folder) throws Exception {
        String nginx = Programs.find("nginx");
        assertThat(new ProcessBuilder(
                                Programs.find("openssl"),
                                "req",
                                "-x509",
                                "-newkey",
                                "rsa:2048",
                                "-nodes",
                                "-days",
                                "1",
                                "-subj",
                                "/CN=localhost",
                                "-keyout",
                                "privkey.pem",
                                "-out",
                                "fullchain.pem")
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        int port = Programs.freePort();
        try (var server =
                new RunningServer(folder.resolve("data"), "--trusted-proxy=127.0.0.1", "--origin=" + host.origin())) {
            String documented = Files.readString(Path.of("docs/server.md"))
                    .split("```nginx\n")[1]
                    .split("```")[0]
                    .replace("listen 443", "listen 127.0.0.1:" + port)
                    .replace("http://127.0.0.1:8080", server.url("").replaceFirst("/$", ""))
                    .replace("/etc/letsencrypt/live/play.example.org", folder.toString());
            String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                    .map(it -> it + "_temp_path " + it + ";")
                    .collect(Collectors.joining());
            Files.writeString(
                    folder.resolve("nginx.conf"),
                    "daemon off; pid nginx.pid; events {} http {" + temporary + documented + "}");
            Process proxy =
                    new ProcessBuilder(nginx, "-p", folder + "/", "-c", "nginx.conf", "-e", "error.log").start();
            try {
                Programs.awaitPort(port);
                open("endless/?server=wss://127.0.0.1:" + port).awaitState("online");
                Pages.play(browser, "endless");
                assertThat(server.adminPage("export?board=default")).containsPattern("[CD]");
            } finally {
                Programs.end(proxy);
            }
        }
    }
}
