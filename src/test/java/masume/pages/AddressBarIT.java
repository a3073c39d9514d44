package masume.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import masume.film.Film;
import masume.testing.Browser;
import masume.testing.Engine;
import masume.testing.Eventually;
import masume.testing.Programs;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Reads Chromium's real address bar, as a screen reader does. */
class AddressBarIT {
    @Test
    void everyFrameAppearsThereIntact() throws Exception {
        var options = Engine.chromeOptions().addArguments("--force-renderer-accessibility");
        String python = Programs.find("/usr/bin/python3");
        Programs.require(
                new ProcessBuilder(python, "-c", "import pyatspi").start().waitFor() == 0, "pyatspi is not installed");
        int port = Programs.freePort();
        var command = new ProcessBuilder(
                Programs.find("xvfb-run"),
                "-a",
                Programs.find("dbus-run-session"),
                "--",
                python,
                "src/test/resources/address_bar.py",
                Programs.find("chromedriver"),
                "--port=" + port);
        command.environment().put("ACCESSIBILITY_ENABLED", "1");
        Process reader = command.redirectError(Path.of("target/address-bar.log").toFile())
                .start();
        try (var host = new StaticHost()) {
            Programs.awaitPort(port);
            try (var browser = new Browser(
                    new RemoteWebDriver(URI.create("http://127.0.0.1:" + port).toURL(), options), () -> {})) {
                browser.open(host.url("film/")).click("#play");
                var film = new Film();
                for (int number = 0; number < film.frameCount(); number++) {
                    String frame = film.still(number).text();
                    browser.js(
                            "var it = document.getElementById('scrubber'); it.value = arguments[0]; it.dispatchEvent(new Event('input'))",
                            film.still(number).start());
                    Eventually.passes(() -> assertThat(addressBar(reader))
                            .endsWith("film/#" + frame)
                            .doesNotContain("%"));
                }
            }
        } finally {
            Programs.end(reader);
        }
    }

    private static String addressBar(Process reader) {
        try {
            reader.outputWriter().append('\n').flush();
            String line;
            do {
                line = reader.inputReader(UTF_8).readLine();
            } while (!line.startsWith("bar:"));
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
