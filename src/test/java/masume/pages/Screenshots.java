package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes the pictures that link cards and the README show. It runs only when it is asked for by name. */
class Screenshots extends InChromium {
    @BeforeEach
    void useTheSizeOfALinkCard() {
        browser.resize(1200, 630, false);
    }

    private void save(String path) throws IOException {
        browser.frames(5);
        byte[] png = Base64.getDecoder()
                .decode((String) browser.cdp("Page.captureScreenshot", Map.of()).get("data"));
        assertThat(png).hasSizeGreaterThan(500);
        Files.write(Path.of(path), png);
    }

    /** All of them, or the one that {@code -Dpiece} names. */
    static List<String> pieces() {
        String chosen = System.getProperty("piece");
        return chosen == null ? Pages.pieces() : List.of(chosen);
    }

    @ParameterizedTest
    @MethodSource("pieces")
    void piece(String piece) throws IOException {
        Pages.script(piece).pose(browser, host.url(piece + "/"));
        save("webapp/pictures/" + piece + ".png");
    }

    /** The margin keeps the squares inside the circle that a phone may cut the icon to. */
    @ParameterizedTest
    @ValueSource(ints = {192, 512})
    void icon(int size) throws IOException {
        browser.resize(size, size, false);
        open("").js(
                        "document.body.innerHTML = '<img src=pictures/icon.svg style=\"position: fixed; inset: 0; width: 100%; padding: 12%; background: #f5f2ea\">'");
        browser.await("document.images[0].complete");
        save("webapp/pictures/icon-" + size + ".png");
    }

    @Test
    void frontPage() throws IOException {
        browser.resize(1100, 880, false);
        browser.prefer("prefers-reduced-motion", "reduce");
        open("?lang=en&theme=light");
        save("docs/screenshot.png");
    }
}
