package masume.pages;

import static masume.testing.Pages.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.PageScript;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What must fit which screen. */
class LayoutIT extends InChromium {
    private static final String OFF_SCREEN =
            "box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight";

    /** The markup of the elements that are laid out, and whose {@code box} meets the condition. */
    private List<String> those(String selector, String condition) {
        assertThat(browser.<Boolean>js(
                        "return [...document.querySelectorAll(arguments[0])].some(it => it.getBoundingClientRect().width)",
                        selector))
                .as("%s is laid out", selector)
                .isTrue();
        return browser.js("""
                return [...document.querySelectorAll(arguments[0])].filter(it => {
                  const box = it.getBoundingClientRect();
                  return box.width && (%s);
                }).map(it => it.outerHTML)""".formatted(condition), selector);
    }

    @ParameterizedTest
    @CsvSource({"360, 640, en", "360, 640, ja", "640, 280, en", "640, 280, ja"})
    void everyPageFitsAPhoneAndBlocksHasTargetsForThumbs(int width, int height, String language) {
        browser.resize(width, height, true);
        for (String path : Pages.addresses(PageScript::widestQuery, language)) {
            assertThat(open(path).number("Math.max(innerWidth, document.documentElement.scrollWidth)"))
                    .as(path)
                    .isEqualTo(width);
        }
        open("?lang=" + language);
        assertThat(those(".pieces a", OFF_SCREEN)).isEmpty();
        open("blocks/?mode=marathon&lang=" + language);
        assertThat(those("#board, #game button, #game input", OFF_SCREEN)).isEmpty();
        assertThat(those("#game button, #game input", "Math.min(box.width, box.height) < 44"))
                .isEmpty();
    }

    @Test
    void theFieldOfBlocksFillsTheWindow() {
        browser.resize(1440, 800, false);
        assertThat(open("blocks/?mode=marathon").number("board.offsetHeight")).isGreaterThanOrEqualTo(600);
        assertThat(browser.number("document.documentElement.scrollHeight")).isEqualTo(800);
    }

    @Test
    void expertIsTurnedOnAPhoneAndTheArrowsFollowTheScreen() {
        browser.resize(360, 640, true);
        open("mines/?level=expert&seed=2").click(cell(8, 8));
        assertThat(those("#board", OFF_SCREEN)).isEmpty();
        browser.js("board.querySelector('[tabindex=\"0\"]').focus()");
        int[] before = browser.middle(":focus");
        int[] after = browser.press(Keys.ARROW_DOWN).middle(":focus");
        assertThat(after[0]).isEqualTo(before[0]);
        assertThat(after[1]).isGreaterThan(before[1]);
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "640, 280"})
    void aHintOnExpertIsInSightTogetherWithItsWords(int width, int height) {
        browser.resize(width, height, true);
        open("mines/?level=expert&seed=2")
                .click(cell(8, 8))
                .click("#hint")
                .await("document.querySelector('[data-hint]')");
        browser.js("scrollTo(0, 9999)");
        assertThat(those("#advice, [data-hint]", OFF_SCREEN + " || box.top < header.offsetHeight"))
                .isEmpty();
    }

    @Test
    void aBoardWiderThanItsBoxMarksTheEdgesThatHideMore() {
        browser.resize(360, 640, true);
        open("mines/?width=30&height=30&mines=99").await("body.matches('[data-more-right]:not([data-more-left])')");
        browser.js("body.scrollTo(9999, 0)");
        browser.await("body.matches('[data-more-left]:not([data-more-right])')");
    }

    @Test
    void turningThePhoneKeepsTheLastClickAndTheReplayBarInSight() {
        browser.keepReplaysOpen().resize(360, 640, true);
        open("").js("localStorage['masume.setting.mines.large'] = '1:on'");
        open("mines/" + Pages.board(".".repeat(28) + "*." + ("/" + ".".repeat(30)).repeat(15)))
                .click(cell(28, 0));
        String replay = browser.sharedLink(() -> browser.clickUnderMore(".share"));
        browser.resize(640, 280, true);
        Eventually.passes(() -> assertThat(those(cell(28, 0), OFF_SCREEN)).isEmpty());

        browser.open(replay).reload().await("!replay.hidden");
        assertThat(those("#replay-close", OFF_SCREEN)).isEmpty();
    }

    @Test
    void expertIsReviewedAsItWasPlayed() {
        browser.resize(360, 640, true);
        open("mines/?level=expert&seed=2").click(cell(8, 8));
        open("learn/#review=" + browser.js("return Object.values(localStorage).find(it => it.startsWith('m1.'))"))
                .awaitState("review");
        assertThat(those("#board, #timeline", OFF_SCREEN)).isEmpty();
        assertThat(browser.number("board.offsetHeight")).isGreaterThan(browser.number("board.offsetWidth"));
    }

    @Test
    void aDrillsTitleIsShownWholeAndThePadStaysInSight() {
        browser.resize(360, 640, true);
        open("drill/#text="
                + URLEncoder.encode("title: " + "屋根を作ってから".repeat(8) + "\nqueue: T", StandardCharsets.UTF_8));
        Eventually.passes(() -> assertThat(those("#title, .pad", OFF_SCREEN + " || it.scrollWidth > it.clientWidth"))
                .isEmpty());
    }

    @Test
    void theLongestNicknameStaysInItsDialog() {
        browser.resize(360, 640, true);
        open("endless/")
                .awaitState("local")
                .click("[data-opens=people]")
                .type("#nickname", "W".repeat(40))
                .click("#rename")
                .awaitText("#ranking", "WWW");
        browser.js(
                "friends.hidden = false; friends.lastChild.innerHTML = '<button><bdi>' + nickname.value + '</bdi></button>'");
        assertThat(browser.number("people.scrollWidth - people.clientWidth")).isZero();
    }
}
