package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.IntStream;
import masume.blocks.Command;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Bot;
import masume.blocks.play.Run;
import masume.core.Rng;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.interactions.Actions;

/** Takes the pictures that the front page, link cards and the README show. It runs only when it is asked for by name. */
class Screenshots extends InChromium {
    @BeforeEach
    void useTheSizeOfALinkCard() {
        browser.resize(1200, 630, false);
        browser.prefer("prefers-color-scheme", "dark");
    }

    private void save(String path) throws IOException {
        browser.frames(5);
        byte[] png = Base64.getDecoder()
                .decode((String) browser.cdp("Page.captureScreenshot", Map.of()).get("data"));
        assertThat(png).hasSizeGreaterThan(500);
        Files.write(Path.of(path), png);
    }

    private void style(String css) {
        browser.js("document.head.appendChild(document.createElement('style')).textContent = arguments[0]", css);
    }

    @Test
    void blocks() throws IOException {
        var run = new Run(new Setup(Mode.MARATHON, 11, 1));
        var bot = new Bot(run.game());
        run.apply(Command.HOLD);
        while (run.game().tally().pieces() < 120 || run.game().field().height() < 8) {
            run.apply(bot.nextCommand());
        }
        IntStream.range(0, 5).forEach(row -> run.apply(Command.SOFT_DROP));
        open("").js(
                        "localStorage['masume.blocks.game.marathon'] = arguments[0]",
                        run.replay().encode());
        open("blocks/?mode=marathon&embed=1&lang=en");
        style(
                ".overlay, .below, .tools, #mode-name { display: none !important } #game#game { --cell: 27px; --side: 108px }");
        save("webapp/pictures/blocks.png");
    }

    @Test
    void mines() throws IOException {
        open("mines/?width=22&height=11&mines=48&seed=3&noguess=1&embed=1&skin=paper&lang=en")
                .click(Pages.cell(10, 5));
        while (Integer.parseInt(browser.text("#countFlag")) < 22) {
            browser.click("#hint").js(Pages.FOLLOW_HINT);
        }
        browser.click("#hint");
        style(
                "#header, .bar:not(.guide) { display: none } #board#board { font-size: 26px } .guide { font-size: 18px } .guide p { max-width: none }");
        save("webapp/pictures/mines.png");
    }

    @Test
    void endless() throws IOException {
        open("endless/?seed=b&embed=1&x=0&y=0&lang=en").awaitState("local").click("#tutored");
        style(".status, .whereabouts, .corner button { display: none } #board { outline: 0 }");
        browser.frames(20);
        int seed = Rng.seedOf("b");
        for (int i = 0; i < 35 * 17; i++) {
            int x = i % 35 - 17;
            int y = i / 35 - 8;
            boolean mine = Math.max(Math.abs(x), Math.abs(y)) > 2
                    && Mines.seeded(seed).isMine(x, y, new Terrain(seed, 0).chance(x, y));
            if (Math.hypot((x + 4) / 2.0, y + 2 * Math.sin(x / 3.0)) < 6) {
                Actions pointer = browser.actions().moveToLocation(600 + 32 * x, 315 + 32 * y);
                (mine ? pointer.contextClick() : pointer.click()).perform();
            }
        }
        browser.frames(60);
        save("webapp/pictures/endless.png");
    }

    @Test
    void film() throws IOException {
        open("film/?t=29&embed=1&lang=ja").click("#play");
        style(
                ".pointer, .extras, .controls { display: none } main { --emoji: 60px; max-width: 1120px } h1 { font-size: 40px; margin-bottom: 40px } .caption { font-size: 28px; margin-top: 36px }");
        save("webapp/pictures/film.png");
    }

    /** The margin keeps the squares inside the circle that a phone may cut the icon to. */
    @ParameterizedTest
    @ValueSource(ints = {192, 512})
    void icon(int size) throws IOException {
        browser.resize(size, size, false);
        open("").js(
                        "document.body.innerHTML = '<img src=pictures/icon.svg style=\"position: fixed; inset: 0; width: 100%; padding: 12%; background: #f6f4ee\">'");
        browser.await("document.images[0].complete");
        save("webapp/pictures/icon-" + size + ".png");
    }

    /** It shows the other pictures as they were built, so run this class twice after changing them. */
    @Test
    void frontPage() throws IOException {
        browser.resize(1100, 1000, false);
        browser.prefer("prefers-color-scheme", "light");
        open("?lang=en").await("[...document.images].every(it => it.complete)");
        save("docs/screenshot.png");
    }
}
