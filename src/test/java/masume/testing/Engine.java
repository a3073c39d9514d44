package masume.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The three browser engines, each started with the driver that is on the PATH. */
public enum Engine {
    CHROMIUM,
    FIREFOX,
    WEBKIT;

    public static ChromeOptions chromeOptions() {
        assumeWanted();
        var options = new ChromeOptions().setBinary(Chrome.find());
        options.addArguments(
                "--disable-background-networking",
                "--disable-component-update",
                "--lang=en",
                "--mute-audio",
                "--disable-features=OverscrollHistoryNavigation,TouchpadOverscrollHistoryNavigation,WebRtcHideLocalIpsWithMdns",
                "--window-size=1280,940");
        // The test of nginx uses a throw-away certificate.
        options.setAcceptInsecureCerts(true);
        return System.getProperty("user.name").equals("root") ? options.addArguments("--no-sandbox") : options;
    }

    public Browser start() {
        assumeWanted();
        int port = Programs.freePort();
        return switch (this) {
            case CHROMIUM -> {
                var service = new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(Programs.find("chromedriver")))
                        .build();
                yield new Browser(new ChromeDriver(service, chromeOptions().addArguments("--headless=new")), () -> {});
            }
            case FIREFOX ->
                remote(
                        List.of(
                                Programs.find("geckodriver"),
                                "--port=" + port,
                                "--websocket-port=" + Programs.freePort()),
                        port,
                        Map.of(
                                "browserName",
                                "firefox",
                                "moz:firefoxOptions",
                                Map.of(
                                        "binary",
                                        realPath(Programs.find("firefox-esr", "firefox")),
                                        "args",
                                        List.of("-headless"),
                                        "prefs",
                                        Map.of("media.peerconnection.ice.obfuscate_host_addresses", false))));
            case WEBKIT ->
                remote(
                        List.of(Programs.find("xvfb-run"), "-a", Programs.find("WebKitWebDriver"), "--port=" + port),
                        port,
                        Map.of("browserName", "MiniBrowser"));
        };
    }

    /** Every browser starts through this class, so the switch holds for a new test without a tag to remember. */
    static void assumeWanted() {
        Assumptions.assumeFalse(Boolean.getBoolean("skipBrowsers"), "-DskipBrowsers is set");
    }

    private static String realPath(String program) {
        try {
            return Path.of(program).toRealPath().toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Browser remote(List<String> command, int port, Map<String, Object> capabilities) {
        try {
            Process driver = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(new File("target", this + ".log"))
                    .start();
            try {
                Programs.awaitPort(port);
                return new Browser(
                        new RemoteWebDriver(
                                URI.create("http://127.0.0.1:" + port).toURL(),
                                new ImmutableCapabilities(capabilities)),
                        () -> Programs.end(driver));
            } catch (RuntimeException e) {
                Programs.end(driver);
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
