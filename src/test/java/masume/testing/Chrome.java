package masume.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Chooses among the Chromes that are installed. */
final class Chrome {
    private Chrome() {}

    /**
     * Google Chrome goes first. On Ubuntu, AppArmor allows it a sandbox, but not a Chromium that was only unpacked, as
     * the one on GitHub's runners is.
     */
    static String find() {
        List<String> installed = Programs.findAll("google-chrome", "chromium", "chromium-browser");
        Programs.require(!installed.isEmpty(), "neither Chrome nor Chromium is installed");
        return choose(installed, Programs.find("chromedriver"), Chrome::versionOf);
    }

    /** A driver drives only its own major version. If no browser has it, the driver's complaint will say so. */
    static String choose(List<String> browsers, String driver, UnaryOperator<String> versionOf) {
        String wanted = major(versionOf.apply(driver));
        return browsers.stream()
                .filter(browser -> major(versionOf.apply(browser)).equals(wanted))
                .findFirst()
                .orElse(browsers.get(0));
    }

    private static String major(String version) {
        return version.replaceFirst("(?s)^\\D*(\\d+).*", "$1");
    }

    private static String versionOf(String program) {
        var command = new ProcessBuilder(program, "--version").redirectError(ProcessBuilder.Redirect.DISCARD);
        try (var output = command.start().getInputStream()) {
            return new String(output.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
