package masume.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.stream.Stream;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.Round;
import masume.testing.InChromium;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** An element's text as blog engines leave it, and the height that the builder gives a plain frame. */
class BlogEnginesIT extends InChromium {
    private static final String AFTER = "<p>After the game.</p><masume-game piece=mines></masume-game><p>The end</p>";

    /** Returns the text that the first element has handed to its frame. */
    private String textIn(String article) {
        host.put(
                "post.html",
                "<!DOCTYPE html><meta charset=utf-8><script src=embed.js async></script><article>" + article
                        + "</article>");
        browser.driver.get(host.url("post.html"));
        String frame = "document.querySelector('masume-game').shadowRoot?.querySelector('iframe')";
        browser.await(frame);
        return browser.<String>js("return decodeURIComponent(new URL(" + frame + ".src).hash)")
                .replaceFirst("^#\\w+=", "")
                .replaceAll("\\s*\n\\s*", "/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            marked, after a blank line;  <masume-game piece=learn>~Which?~~<p>? ?~1 1~</masume-game></p>~;                      Which?/? ?/1 1
            the tag on the last row;     <masume-game piece=learn>~Which?~~<p>? ?~1 1</masume-game></p>~;                       Which?/? ?/1 1
            WordPress, a blank line;     <p><masume-game piece=learn><br>~Which?</p>~<p>? ?<br>~1 1<br>~</masume-game></p>~;    Which?/? ?/1 1
            a row as a heading;          <masume-game piece=learn>~~<h1># 1</h1>~<p>1 1 1</p>~</masume-game>~;                  # # 1/1 1 1
            Twemoji;                     <masume-game piece=film>~<img class=emoji alt=🐈>・~・<img alt=🐈>~</masume-game>;       🐈・/・🐈
            a tag that closes itself;    <masume-game piece=mines />;                                                          ''
            """)
    void theElementGetsItsTextAndHidesNothingElse(String engine, String markup, String text) {
        assertThat(textIn(markup.replace('~', '\n') + AFTER)).as(engine).isEqualTo(text);
        assertThat(browser.text("article")).as(engine).matches("After the game.\\s+The end");
        assertThat(browser.count("article > masume-game[piece=mines]")).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            <p><masume-game piece=learn>F 1 ?</masume-game></p>~<p>Some prose</p><p>More prose~</p>;                 F 1 ?;            Some prose More prose
            <masume-game piece=learn>~Which?~~<p>F 1 ?</masume-game></p>~<p>解けましたか？</p><p>1 2 1</p>;            Which?/F 1 ?;     解けましたか？ 1 2 1
            <masume-game piece=learn>~Which?~~<p>F 1 ?~</masume-game>~Answer below</p>~;                            Which?/F 1 ?;     Answer below
            <masume-game piece=film><p>🐈</p><p>おわり。</p><p>・</p></masume-game>;                                  🐈/おわり。/・;    ''
            <masume-game piece=learn><b>Which?</b><br>F 1 ?</masume-game>;                                          Which?/F 1 ?;     ''
            <masume-game piece=learn>~<p>Which?~</p><p>F 1 ?~</p>~</masume-game>~;                                   Which?/F 1 ?;     ''
            """)
    void itTakesNothingOfTheArticlesAndGivesUpNothingOfItsOwn(String markup, String text, String article) {
        assertThat(textIn(markup.replace('~', '\n'))).isEqualTo(text);
        assertThat(browser.text("article").replaceAll("\\s+", " ")).isEqualTo(article);
    }

    static Stream<String> links() {
        String puzzle = "Which cell of this board is safe, if any is at all?\nmines: 10\n" + "?????????\n".repeat(8)
                + "1????????";
        String title = "屋根を作ってから入れる練習です。".repeat(4);
        var lost = Round.fixed(Layout.random(Level.EXPERT.size(), 40, true, new Rng(1)), Round.NO_START);
        for (int cell = 40; !lost.game().state().isOver(); cell++) {
            Games.move(lost.game(), Move.Kind.OPEN, cell);
        }
        return Stream.of(
                "learn/#text=" + URLEncoder.encode(puzzle, UTF_8),
                "learn/#analyse=" + URLEncoder.encode(puzzle, UTF_8),
                "learn/#lesson=reduced-row",
                "learn/#lesson=guess",
                "learn/#review=" + lost.encode(0),
                "mines/#board=" + lost.again().encode(0),
                "drill/#text=" + URLEncoder.encode("title: " + title + "\nqueue: T", UTF_8),
                "film/#script=" + URLEncoder.encode("title: " + title + "\n🐈", UTF_8));
    }

    @ParameterizedTest
    @MethodSource("links")
    void aPlainFrameIsTallEnoughForItsWorkAndWhatIsSaidOfIt(String link) {
        open("embed/?lang=en")
                .click("#as-frame")
                .js("link.value = arguments[0]; link.dispatchEvent(new Event('input'))", host.url(link));
        String frame = browser.js("return snippet.value");
        for (int width : new int[] {288, 680}) {
            host.put("post.html", "<!DOCTYPE html><meta charset=utf-8><body style='width: " + width + "px'>" + frame);
            browser.driver.get(host.url("post.html?" + width));
            browser.driver.switchTo().frame(0);
            browser.started()
                    .await("document.body.dataset.state !== 'menu' && !document.body.innerText.includes('Thinking')");
            if (browser.state().equals("asking")) {
                browser.js("document.querySelector('#board td.covered').click()");
                browser.await("document.body.dataset.state !== 'asking' || document.body.dataset.ask === 'all'");
            }

            assertThat(browser.number("document.body.offsetHeight"))
                    .as("at %d px", width)
                    .isLessThanOrEqualTo(browser.number("innerHeight"));
        }
    }
}
