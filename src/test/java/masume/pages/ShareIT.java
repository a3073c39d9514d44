package masume.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Players;
import masume.core.Rng;
import masume.drawing.Picture;
import masume.embed.presenter.WorkKind;
import masume.mines.Games;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.Round;
import masume.publish.JvmPictures;
import masume.testing.Articles;
import masume.testing.Browser;
import masume.testing.Fixtures;
import masume.testing.Gifs;
import masume.testing.InChromium;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The wiring of the Share buttons, and the pictures that the browser makes. */
class ShareIT extends InChromium {
    private Browser share(String button) {
        if (!browser.find(button).isDisplayed()) {
            browser.click("[data-more]");
        }
        browser.click(button).driver.switchTo().frame(browser.find("#share-dialog iframe"));
        browser.started().await("work.offsetHeight && innerHeight === document.body.offsetHeight");
        return browser;
    }

    private byte[] saved(String button) {
        browser.js("window.file = null; HTMLAnchorElement.prototype.click = function () { window.file = this.href; }");
        browser.click(button).await("window.file");
        return Base64.getDecoder()
                .decode(browser.<String>js("return fetch(file).then(it => it.bytes()).then(it => it.toBase64())"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void theBrowsersPicturesAgreeWithTheJvms(String engine) throws IOException {
        String text = "page: One\nXXX...XXXX\npiece: T2@4,1\npage: Two";
        var figure = WorkKind.DRILL.figureOf(text);
        open("share/?theme=dark&engine=" + engine + "#page=1&link=drill/#text=" + URLEncoder.encode(text, UTF_8));

        BufferedImage png = ImageIO.read(new ByteArrayInputStream(saved("#save-png")));
        assertThat(png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth()))
                .isEqualTo(JvmPictures.pixels(new Picture(figure.draw(0), true, 3)));
        assertThat(Gifs.frames(saved("#save-gif")))
                .hasSize(2)
                .last()
                .extracting(Gifs.Frame::pixels)
                .isEqualTo(Arrays.stream(JvmPictures.pixels(new Picture(figure.draw(1), true, 2)))
                        .map(pixel -> pixel & 0xffffff)
                        .toArray());
        assertThat(new String(saved("#save-svg"), UTF_8))
                .startsWith("<svg xmlns")
                .contains("One");
    }

    @ParameterizedTest
    @CsvSource({
        "learn/#edit, masume-mines",
        "drill/#edit, masume-blocks",
        "studio/, masume-film",
        "learn/#lesson=one-two, masume-mines"
    })
    void anEditorsShareButtonOpensOverItAndLeavesNoTrace(String page, String language) {
        browser.resize(360, 640, true);
        open(page).await("document.body.dataset.state !== 'menu'");
        double entries = browser.number("history.length");

        assertThat(share("#share").copied(() -> browser.click("#fence"))).startsWith("```" + language);
        assertThat(browser.number("document.documentElement.scrollWidth - innerWidth"))
                .isZero();
        // From outside, as the driver would fail in a frame that goes away under it.
        browser.driver.switchTo().defaultContent();
        browser.js("frames[0].dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))");
        browser.await(
                "!document.querySelector('#share-dialog[open], iframe') && document.activeElement.matches('#share, [data-more]')");
        assertThat(browser.number("history.length")).isEqualTo(entries);
    }

    static Stream<Arguments> replays() {
        var lost = Round.fixed(Layout.random(Level.BEGINNER.size(), 40, true, new Rng(1)), Round.NO_START);
        for (int cell : lost.size().grid().cells()) {
            Games.move(lost.game(), Move.Kind.OPEN, cell);
        }
        return Stream.of(
                arguments(
                        "blocks/#replay="
                                + Players.clumsy(new Setup(Mode.ZEN, 1, 1), 60_000)
                                        .replay()
                                        .encode(),
                        "#share-moment",
                        "drill"),
                arguments("versus/#replay=" + Fixtures.table("versus-1.tsv").get(0)[1], "#share-moment", "drill"),
                arguments("mines/#replay=" + lost.encode(0), "#share-moment", "learn"),
                arguments("learn/#review=" + lost.encode(0), "#share", "learn"));
    }

    @ParameterizedTest
    @MethodSource("replays")
    void aReplayOrAReviewSharesItselfAndItsMoment(String link, String button, String figuresPage) {
        browser.keepReplaysOpen();
        open(link).await("document.querySelector('#replay:not([hidden]), [data-state=review]')");

        assertThat(share(button).copied(() -> browser.click("#link"))).startsWith(host.url(link));
        host.put("post.html", "<!DOCTYPE html>" + browser.copied(() -> browser.click("#figure")));
        browser.driver.get(host.url("post.html"));
        assertThat(Articles.drawn(browser, 1).get(0)).doesNotContain("cannot");
        assertThat(browser.<String>js("return " + Articles.part(0, "open") + ".href"))
                .startsWith(host.url(figuresPage));
    }
}
