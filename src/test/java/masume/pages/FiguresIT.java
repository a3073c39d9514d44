package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import masume.drawing.Paint;
import masume.testing.Articles;
import masume.testing.Fixtures;
import masume.testing.Generator;
import masume.testing.InChromium;
import masume.testing.StaticHost;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Figures in a blog on another origin, which sends no CORS headers. */
class FiguresIT extends InChromium {
    private static final String ROOF =
            "Roof/goal: tsd/queue: T/X........./XXXX....../XXX...XXXX/XXXX.XXXXX/solution: T2@4,1";
    private static final String BOXES =
            "return JSON.stringify([...document.querySelectorAll('masume-figure, #after')].map(it => it.getBoundingClientRect()))";

    private final StaticHost blog = new StaticHost();

    @AfterEach
    void closeBlog() {
        blog.close();
    }

    private String script() {
        return "<script src='" + host.url("embed.js") + "' async></script>";
    }

    private void post(String body) {
        blog.put(
                "post.html",
                "<!DOCTYPE html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'><body style='margin: 16px'>"
                        + body);
        browser.driver.get(blog.url("post.html?" + body.hashCode()));
    }

    private void press(int figure, String part) {
        browser.<WebElement>js("return " + Articles.part(figure, part)).click();
    }

    @Test
    void thirtyCostTwoRequestsOnceOneIsNearAndLeaveNoFrameAndNoName() throws IOException {
        post("<script>var define = Object.assign(() => {}, {amd: true}), names;</script>" + script()
                + "<p style='height: 3000px'></p>" + Articles.ofFigures(30));
        browser.await("customElements.get('masume-game')");
        browser.frames(5);
        assertThat(host.requests).containsExactly("/repo/embed.js");

        browser.js("names = Object.getOwnPropertyNames(window); scrollTo(0, 2900 - innerHeight)");
        assertThat(Articles.drawn(browser, 30)).noneMatch(words -> words.contains("cannot"));
        assertThat(host.requests).containsExactly("/repo/embed.js", "/repo/figures.js");
        assertThat(browser.is(Articles.FIGURES + ".some(it => it.shadowRoot.querySelector('iframe'))"))
                .isFalse();
        assertThat(browser.<List<String>>js(
                        "return Object.getOwnPropertyNames(window).filter(it => !names.includes(it))"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aGeneratorsFencesAndElementsKeepTheirText(Generator generator, @TempDir Path folder) throws Exception {
        post(generator.render(script() + "\n\n" + Fixtures.text("post.md"), folder));

        assertThat(Articles.drawn(browser, 5))
                .satisfiesExactly(
                        words -> assertThat(words)
                                .startsWith("\"Roof\" -- <b>here</b>...")
                                .contains("Row 2: grey × 2, empty × 8. Row 1: grey × 3, empty × 3, grey × 4."),
                        words -> assertThat(words).startsWith("一手目"),
                        words -> assertThat(words).contains("Row 1: mine, safe, mine."),
                        words -> assertThat(words).startsWith("ねこ").endsWith("🐈・・・"),
                        words -> assertThat(words)
                                .startsWith("A slot")
                                .contains("Row 1: grey × 3, empty × 3, grey × 4."));
        assertThat(browser.text("body")).contains("Between them.", "The end.").doesNotContain("XXX", "v115");
        String frame = "document.querySelector('masume-game').shadowRoot.querySelector('iframe')";
        browser.js("document.querySelector('masume-game').scrollIntoView()");
        browser.await(frame);
        assertThat(browser.<String>js("return decodeURIComponent(new URL(" + frame + ".src).hash)"))
                .isEqualToIgnoringWhitespace("#text=Which? ??? 111");
    }

    @Test
    void aFenceIsFoundHoweverItsLanguageIsWrittenAndAlsoLater() {
        post(script() + """
                <pre class='x language-masume-mines'>F 1</pre><pre data-lang=masume-mines><code>F 2<br>F 2</code></pre>
                <div class='language-masume-mines highlighter-rouge'><div class=highlight><pre class=highlight><code>F 3</code></pre></div></div>
                <div class=highlight id=box><table><tr><td><pre><code>1</code></pre><td><pre><code class=language-Masume-Mines>F 4</code></pre></table></div>
                <p><code class=language-fumen>inline</code></p><pre class=language-fumenx>other</pre>""");
        assertThat(Articles.drawn(browser, 4))
                .zipSatisfy(
                        List.of("1.", "2. Row 2", "3.", "4."),
                        (words, end) -> assertThat(words).contains("Row 1: flag, " + end));
        assertThat(browser.text("body")).isEqualToIgnoringWhitespace("inline other");

        browser.js(
                "document.body.insertAdjacentHTML('beforeend', arguments[0])",
                "<div>" + Articles.fence("masume-mines", "F 5") + "</div>");
        assertThat(Articles.drawn(browser, 5).get(4)).contains("flag, 5");
        browser.js("document.querySelector('pre').textContent = 'F 6'");
        assertThat(Articles.drawn(browser, 5).get(0)).contains("flag, 6");
    }

    @Test
    void aTextWithAnErrorStaysWithTheMessageUnderIt() {
        post(script() + "<div lang=ja>" + Articles.fence("masume-blocks", "<i>Title</i>//XXXX.XXXX".replace("</", "<"))
                + "</div><masume-figure link='/mines/#board=m1.A'><a rel=alternate href=x>Mine</a></masume-figure>");

        assertThat(Articles.drawn(browser, 2))
                .satisfiesExactly(
                        words -> assertThat(words).contains("3行目"),
                        words -> assertThat(words).contains("<masume-game>"));
        assertThat(browser.text("body")).contains("<i>Title<i>\n\nXXXX.XXXX", "Mine");
        assertThat(browser.number(
                        Articles.FIGURES + "[0].shadowRoot.querySelector('.refusal').getBoundingClientRect().top"))
                .isGreaterThanOrEqualTo(browser.number("document.querySelector('pre').getBoundingClientRect().bottom"));
    }

    @Test
    void onAPhoneTwoStandSideBySideAndTurningPagesMovesNothing() {
        browser.resize(360, 640, true);
        post(script() + Articles.fence("masume-blocks", ROOF)
                + Articles.fence("masume-blocks", "page: One/page: 二枚目は、三行にわたる長いコメントがついています。/piece: IR@1,9/page:")
                + Articles.fence("masume-mines", "?".repeat(30) + "/" + "1".repeat(30)) + "<p id=after>After</p>");
        Articles.drawn(browser, 3);
        String before = browser.js(BOXES);
        assertThat(browser.number(Articles.FIGURES + "[0].offsetHeight"))
                .as("four rows, with a queue, a title and buttons")
                .isLessThan(140);
        assertThat(browser.number(Articles.FIGURES + "[1].offsetLeft")).isGreaterThan(160);
        assertThat(browser.number("document.documentElement.scrollWidth")).isEqualTo(360);

        WebElement solution = browser.js("return " + Articles.part(0, "solution"));
        browser.actions().moveToElement(solution, -16, 0).doubleClick().perform();
        press(1, "after");
        assertThat(browser.<String>js("return " + Articles.part(1, "comment") + ".innerText"))
                .startsWith("二枚目");
        assertThat(browser.is(Articles.part(1, "comment") + ".scrollHeight <= " + Articles.part(1, "comment")
                        + ".clientHeight"))
                .isTrue();
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.<String>js("return " + Articles.part(1, "place") + ".innerText"))
                .isEqualTo("3/3");
        assertThat(Articles.drawn(browser, 3).get(0)).contains("The piece T");
        assertThat(browser.<String>js(BOXES)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "main > * { max-width: 520px; margin: 0 auto }",
                "main { display: grid; grid-template-columns: 1fr 520px 1fr } main > * { grid-column: 2 }"
            })
    void theyStayInTheColumnOfAThemeThatPlacesEachBlock(String theme) {
        post(script() + "<style>" + theme + "</style><main><p id=after>Words</p>"
                + Articles.fence("masume-mines", "F 1")
                + "\n<!-- a block --><masume-figure piece=learn>F 2</masume-figure>"
                + Articles.fence("masume-mines", "F 3") + "</main>");

        assertThat(Articles.drawn(browser, 3))
                .zipSatisfy(
                        List.of("1.", "2.", "3."),
                        (words, end) -> assertThat(words).endsWith(end));
        assertThat(browser.<List<Long>>js(
                        "return " + Articles.FIGURES + ".map(it => it.offsetLeft - after.offsetLeft)"))
                .containsExactly(0L, 161L, 322L);
    }

    @Test
    void itFollowsTheArticlesBackgroundAndNotTheSystems() {
        browser.prefer("prefers-color-scheme", "dark");
        post(script() + Articles.fence("masume-blocks", ROOF));
        Articles.drawn(browser, 1);
        String ground = Articles.part(0, "picture") + ".querySelector('path').getAttribute('fill')";
        assertThat(browser.<String>js("return " + ground)).isEqualTo(Paint.GROUND.css(false));

        browser.js("document.body.style.cssText = 'background: oklch(20% 0.02 250); color: #ddd'");
        browser.await(ground + " === '" + Paint.GROUND.css(true) + "'");
    }

    @Test
    void tryPutsTheGameInItsPlaceWithTheKeysAndTheArticleHearsOfIt() {
        post(script() + Articles.fence("masume-blocks", "goal: 1 line/queue: I/XXX....XXX")
                + "<script>addEventListener('masume-end', event => window.won = event.detail.won)</script>");
        Articles.drawn(browser, 1);
        assertThat(browser.<String>js("return " + Articles.part(0, "open") + ".href"))
                .startsWith(host.url("drill/index.html#text=goal"));
        browser.click("body");
        press(0, "try");
        String frame = Articles.part(0, "game") + ".firstChild.shadowRoot.querySelector('iframe')";
        browser.await(frame);
        browser.driver.switchTo().frame(browser.<WebElement>js("return " + frame));
        browser.started().awaitState("ready").await("document.hasFocus()");
        browser.press(" ").driver.switchTo().defaultContent();
        browser.await("window.won");

        press(0, "close");
        assertThat(browser.number(Articles.FIGURES + "[0].offsetHeight")).isBetween(30.0, 140.0);
    }

    @Test
    void aFilmPlaysUnlessMotionIsReduced() {
        String film = script() + Articles.fence("masume-film", "one/two/three");
        post(film);
        Articles.drawn(browser, 1);
        browser.js("new MutationObserver(() => window.moved = true).observe(" + Articles.part(0, "picture")
                + ", {childList: true})");
        browser.await("window.moved");

        browser.prefer("prefers-reduced-motion", "reduce");
        post(film + "<p>");
        assertThat(Articles.drawn(browser, 1).get(0)).endsWith("two");
        assertThat(browser.is(Articles.part(0, "play") + ".offsetWidth")).isTrue();
    }
}
