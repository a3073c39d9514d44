package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.publish.SitePage;
import masume.testing.Articles;
import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput;

/** The pieces as guests of a blog on another origin. */
class EmbedIT extends InChromium {
    private final StaticHost blog = new StaticHost();

    @AfterEach
    void closeBlog() {
        blog.close();
    }

    private void openBlog(int width, String embeds) {
        blog.put("post.html", """
                <!DOCTYPE html><meta charset="utf-8"><body style="width: %dpx"><h1>A post</h1>%s
                <p><a id="after" href="#after">More</a></p><div style="height: 4000px"></div>
                <script>window.heard = []; for (const type of ['masume-start', 'masume-end']) addEventListener(type, event => heard.push([type, event.detail]));</script>
                """.formatted(width, embeds));
        browser.driver.get(blog.url("post.html?" + embeds.hashCode()));
        // A new tab has no focus until it is clicked, and the driver gives it to the page and not to a frame in it.
        browser.click("h1");
    }

    private String elements(String... attributes) {
        return "<script src='" + host.url("embed.js") + "'></script>"
                + Stream.of(attributes)
                        .map(it -> "<masume-game " + it + "></masume-game>")
                        .collect(Collectors.joining());
    }

    private Browser enter(int index) {
        browser.driver.switchTo().defaultContent();
        String frame = "document.querySelectorAll('masume-game')[" + index + "].shadowRoot.querySelector('iframe')";
        browser.await(frame);
        browser.driver.switchTo().frame(browser.<WebElement>js("return " + frame));
        return browser.started();
    }

    private Browser leave() {
        browser.driver.switchTo().defaultContent();
        return browser;
    }

    @ParameterizedTest
    @CsvSource({"288, ''", "680, ''", "288, sandbox=allow-scripts", "680, sandbox=allow-scripts"})
    void everyPieceFitsPlaysAndIsAGoodGuest(int width, String sandbox) {
        for (String piece : Pages.names(SitePage::isEmbeddable)) {
            openBlog(width, "<div style='display: flex'>" + elements("piece=" + piece + " " + sandbox) + "</div>");
            double entries = browser.number("history.length");
            assertThat(enter(0).is("document.hasFocus()")).isFalse();
            browser.await(
                    "innerHeight === document.body.offsetHeight && document.documentElement.scrollWidth <= innerWidth");
            assertThat(browser.number("innerWidth")).as(piece).isEqualTo(width);
            assertThat(browser.number("innerHeight"))
                    .as(piece + ": the height of a plain frame")
                    .isLessThanOrEqualTo(Pages.named(piece).frame());
            browser.js("document.querySelector('.notice') && document.querySelector('.notice').remove()");
            Pages.play(browser, piece);
            assertThat(browser.count("#fatal:not([hidden])")).isZero();
            leave().await("heard.some(([type, detail]) => type === 'masume-start' && detail.piece === '" + piece
                    + "')");
            assertThat(browser.number("history.length")).as(piece + ": history").isEqualTo(entries);
            assertThat(browser.number("scrollY")).as(piece + ": scrolling").isZero();
        }
        assertThat(host.requests).doesNotContain("/repo/sw.js");
    }

    @Test
    void oneThatIsFarDownCostsTheSmallScriptAloneUntilItIsNear() {
        openBlog(680, elements("piece=mines style='margin-top: 3000px'"));
        browser.frames(5);
        assertThat(host.requests).containsExactly("/repo/embed.js");
        browser.js("scrollTo(0, document.querySelector('masume-game').offsetTop - innerHeight - 200)");
        enter(0).js("return new Promise(requestIdleCallback)");
        assertThat(host.requests)
                .as("the script, the page, its module and the runtime")
                .hasSize(4);
    }

    @Test
    void severalShareAPageAndEachLoadsOnlyWhenNear() {
        openBlog(
                680,
                elements("piece=mines width=2 height=1 mines=1", "piece=Blocks mode=zen style='margin-top: 3000px'"));
        enter(0).click(Pages.cell(0, 0));
        leave().await("heard.some(([type, detail]) => type === 'masume-end' && detail.won && detail.time === 0)");
        assertThat(host.requests).noneMatch(path -> path.contains("blocks"));
        browser.js("document.querySelectorAll('masume-game')[1].scrollIntoView()");
        enter(1).click("#start").awaitState("playing");
        leave().js("scrollTo(0, 0)");
        enter(1).awaitState("paused");
    }

    @Test
    void theWheelIsTheArticlesUntilAClickAndTabLeaves() {
        openBlog(680, elements("piece=endless x=0 y=0"));
        enter(0).awaitState("local");
        var overBoard = WheelInput.ScrollOrigin.fromViewport(400, 200);
        leave().actions().scrollFromOrigin(overBoard, 0, 32).perform();
        browser.await("scrollY === 32");
        enter(0).click("#tutored");
        leave().actions().scrollFromOrigin(overBoard, 0, 64).perform();
        enter(0).awaitText("#spot", "0, 2");
        assertThat(leave().number("scrollY")).isEqualTo(32);
        Eventually.until(
                "Tab has left the frame", () -> browser.press(Keys.TAB).is("document.activeElement.id === 'after'"));
    }

    @Test
    void theBuildersSnippetsWorkWhenPasted() {
        open("embed/")
                .click("[value=mines]")
                .click("[value=expert]")
                .click("[value=dark]")
                .click("#own-accent");
        String element = browser.copied(() -> browser.click("#copy-snippet"));
        assertThat(enter(0).text("#countRest")).isEqualTo("480");
        leave().click("#as-frame").reload();
        String frame = browser.copied(() -> browser.click("#copy-snippet"));
        browser.driver.switchTo().frame(browser.find("#preview iframe"));
        assertIsADarkExpertThatFits(browser.started());
        openBlog(680, element + frame);
        assertIsADarkExpertThatFits(enter(0));
        leave().js("document.querySelector('iframe').scrollIntoView()");
        browser.driver.switchTo().frame(browser.find("iframe[title=Minesweeper]"));
        assertIsADarkExpertThatFits(browser.started());
    }

    private static void assertIsADarkExpertThatFits(Browser frame) {
        assertThat(frame.text("#countRest")).isEqualTo("480");
        assertThat(frame.style("html", "color-scheme")).isEqualTo("dark");
        assertThat(frame.style("#again", "background-color")).isEqualTo("rgb(26, 115, 232)");
        assertThat(frame.number("body.scrollWidth - body.clientWidth")).isZero();
    }

    @Test
    void tenPuzzlesAreNoTallerThanTheyNeedAndReportTheirEnd() {
        openBlog(680, elements() + "<masume-game piece=learn>Here?<br>\n<p>F 1 ?</p></masume-game>".repeat(10));
        for (int index : new int[] {0, 9}) {
            leave().js("document.querySelectorAll('masume-game')[" + index + "].scrollIntoView()");
            enter(index).awaitState("asking").await("innerHeight === document.body.offsetHeight && innerHeight < 130");
        }
        browser.click(Pages.cell(2, 0));

        leave().await(
                        "heard.some(([type, detail]) => type === 'masume-end' && detail.piece === 'learn' && detail.won)");
    }

    @Test
    void theSampleArticleDrawsEveryFigureAndOpensItsGame() {
        open("article/?lang=en");
        int fences = host.text("article/en.md").split("```").length / 2;
        assertThat(Articles.drawn(browser, 2 * fences)).hasSizeGreaterThan(30);
        assertThat(browser.count("masume-figure[refused]")).isZero();

        browser.js("document.querySelectorAll('masume-game')[1].scrollIntoView()");
        assertThat(enter(1).awaitState("init").count(".notice")).isZero();
    }

    @Test
    void theBuilderTakesAPastedLink() {
        open("embed/").type("#link", "Look: https://elsewhere.example/drill/#drill=roof");
        String element = browser.copied(() -> browser.click("#copy-snippet"));

        openBlog(680, element);

        enter(0).awaitText("#title", "roof");
    }

    @Test
    void onAPhoneThePreviewStaysInSightOfTheLastChoice() {
        browser.resize(360, 640, true);
        open("embed/").type("#link", "v115@vhAAgH").click("#as-figure");
        Articles.drawn(browser, 1);

        assertThat(browser.number("scrollY")).isPositive();
        assertThat(browser.number("document.querySelector('masume-figure').getBoundingClientRect().top"))
                .isBetween(0.0, 200.0);
    }

    @Test
    void theElementCostsUnderThreeKilobytes() throws IOException {
        assertThat(URI.create(host.url("embed.js")).toURL().openConnection().getContentLength())
                .isBetween(1, 3000);
    }

    @Test
    void thePreviewShowsNoSavedGameAndLinksCarryTheLanguage() {
        Pages.play(open("mines/?embed=1"), "mines");
        open("?lang=ja").click(".site-footer a").started().click("[value=mines]");
        assertThat(browser.<String>js("return document.documentElement.lang")).isEqualTo("ja");
        assertThat(enter(0).state()).isEqualTo("init");
    }
}
