package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.publish.SitePage;
import masume.testing.Finger;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first five minutes, on a phone. */
class NewcomerIT extends InChromium {
    private Finger finger;

    @BeforeEach
    void takeAPhone() {
        browser.resize(360, 640, true);
        finger = new Finger(browser);
    }

    private List<String> buttonsIn(String selector) {
        return browser.js(
                "return [...document.querySelectorAll(arguments[0] + ' button')].filter(it => it.offsetWidth).map(it => it.innerText)",
                selector);
    }

    private void arriveAt(String page) {
        browser.await("document.documentElement.matches('[data-page=%s][data-engine]')".formatted(page));
    }

    @Test
    void theFrontPageLeadsToAFirstGameThatTeachesUntilItIsSkipped() {
        open("?lang=en").click("[data-piece=mines] .ways a");
        arriveAt("mines");
        browser.awaitText("#tutorial", "Tap any cell");
        assertThat(browser.find("#tools [data-part=no-guess]").isSelected()).isTrue();

        finger.tap("#tutored").awaitText(".guide", "Tap to open");
        finger.tap("#tools [data-part=no-guess]").reload();
        assertThat(browser.find("#tools [data-part=no-guess]").isSelected()).isFalse();
        assertThat(browser.find("#tutorial").isDisplayed()).isFalse();
    }

    @Test
    void aLossLeadsThroughItsLessonToAnotherGame() {
        open("mines/?lang=en" + Pages.board("*..*/.**./..../...."))
                .click(Pages.cell(0, 3))
                .click(Pages.cell(1, 1));
        browser.awaitText("#lesson", "Lesson");
        assertThat(buttonsIn("#msg")).hasSize(4).endsWith("New game", "Review", "More");

        browser.click("#lesson");
        arriveAt("learn");
        browser.awaitState("asking").click("#to-game");
        arriveAt("mines");
        assertThat(browser.state()).isEqualTo("init");
    }

    @Test
    void statisticsStayFoldedUntilAskedForAndThenStayOpen() {
        String wonAtOnce = "mines/?lang=en&width=2&height=1&mines=1";
        open(wonAtOnce).click(Pages.cell(0, 0)).awaitState("win");
        assertThat(buttonsIn("#msg")).containsExactly("New game", "Review", "Share", "More");
        assertThat(browser.find("#stats").isDisplayed()).isFalse();

        finger.tap(".fold input").awaitText("#stats", "3BV");
        open(wonAtOnce).click(Pages.cell(0, 0)).awaitText("#stats", "3BV");
    }

    @Test
    void aTouchBesideMoreClosesItAndOpensNoCell() {
        open("mines/");
        finger.tap("#tools [data-more]");
        int[] cell = browser.middle(Pages.cell(0, 0));
        finger.tap(cell[0], cell[1]);

        browser.await("!document.querySelector('[aria-expanded=true]')");
        assertThat(browser.state()).isEqualTo("init");
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "640, 280", "1440, 800"})
    void eachPageIsOnePressFromItsCardAndFromItsSiblings(int width, int height) {
        browser.resize(width, height, width < 1000);
        for (String piece : Pages.pieces()) {
            List<SitePage> pages = Pages.LIST.where(page -> page.piece().equals(piece));
            assertThat(open("").count("[data-piece=%s] .ways a:not([href*=invite])".formatted(piece)))
                    .isEqualTo(pages.size());
            for (SitePage page : pages.size() > 1 ? pages : List.<SitePage>of()) {
                assertThat(open(page.address()).<List<Boolean>>js("""
                                return [...document.querySelectorAll('.siblings a')].map(it => {
                                  const box = it.getBoundingClientRect();
                                  return it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                                })"""))
                        .as(page.name())
                        .hasSize(pages.size())
                        .containsOnly(true);
            }
        }
    }

    @Test
    void anEndingOfClassicBlocksHasFewButtonsAndNoFinesse() {
        open("blocks/?lang=en")
                .click("#start")
                .awaitState("playing")
                .click("#pause")
                .click("#give-up")
                .awaitState("over");

        assertThat(buttonsIn("#end-screen")).containsExactly("Play again", "Modes", "Replay", "More");
        assertThat(browser.find("#technique").isDisplayed()).isFalse();
    }
}
