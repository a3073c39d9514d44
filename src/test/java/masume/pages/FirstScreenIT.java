package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.Browser;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a page shows and takes while its module is still on its way. */
class FirstScreenIT extends InChromium {
    private static final String BOX =
            "return JSON.stringify(document.querySelector(arguments[0]).getBoundingClientRect())";

    @BeforeEach
    void holdTheModule() {
        browser.beforeEachPage(
                "{ const real = fetch, held = new Promise(go => window.deliver = go); fetch = url => held.then(() => real(url)); }");
    }

    private void openEarly(String path) {
        browser.driver.get(host.url(path));
    }

    private Browser deliver() {
        browser.js("deliver()");
        return browser.started();
    }

    @ParameterizedTest
    @CsvSource({
        "1280, 800, ''",
        "360, 640, ''",
        "640, 280, ''",
        "1280, 800, level=EXPERT",
        "360, 640, level=expert",
        "640, 280, level=intermediate",
        "360, 640, width=20&height=19&embed=1",
        "360, 640, width=20&height=20"
    })
    void theLikenessLiesWhereTheTableWill(int width, int height, String query) {
        browser.resize(width, height, width < 1000);
        openEarly("mines/?" + query);
        String likeness = browser.js(BOX, "#likeness");

        assertThat(deliver().<String>js(BOX, "#board")).isEqualTo(likeness);
    }

    @Test
    void theLastTapOnATurnedLikenessOpensTheCellUnderIt() {
        browser.resize(360, 640, true);
        openEarly("mines/?level=expert&seed=1");
        browser.tap(browser.middle("#likeness :nth-child(5)"));
        int[] finger = browser.middle("#likeness :nth-child(68)");
        browser.tap(finger);
        assertThat(browser.count("#likeness [data-pressed]")).isOne();

        deliver().awaitState("play");
        assertThat(browser.middle(Pages.cell(7, 2) + ".open")).isEqualTo(finger);
    }

    @Test
    void aScrollThatBeginsOnTheLikenessLeavesTheEarlierTap() {
        browser.resize(360, 640, true);
        openEarly("mines/?level=expert");
        browser.tap(browser.middle("#likeness :nth-child(5)"));
        browser.swipe(browser.middle("#likeness :nth-child(68)"), 0, -80);

        browser.await("document.querySelector('[data-pressed]') === likeness.children[4]");
    }

    @Test
    void aSwitchOfLanguageIsKeptBesideACell() {
        openEarly("mines/?lang=en");
        browser.click("[data-switches-language]").click("#likeness :first-child");

        deliver().await("document.querySelector('td.open') && document.documentElement.lang === 'ja'");
    }

    @Test
    void startIsNotKeptOnTheWayToALinksGame() {
        openEarly("blocks/#replay=b1.AAAA");

        assertThat(browser.click("#start").count("[data-pressed]")).isZero();
    }

    @Test
    void aSavedBoardHasNoLikenessOnWhichAMineCouldBePressed() {
        openEarly("mines/?seed=1");
        deliver().click(Pages.cell(4, 4)).awaitState("play");
        openEarly("mines/?seed=1");

        assertThat(browser.count("#likeness *")).isZero();
    }

    @Test
    void aModeAndStartAreKept() {
        openEarly("blocks/?lang=en");
        browser.click("label:has([value=zen])").click("#start");
        assertThat(browser.count("#start[data-pressed]")).isOne();

        deliver().awaitState("playing");
        assertThat(browser.text("#mode-name")).isEqualTo("Zen");
    }

    @Test
    void theMenuShowsTheModeThatStartWillBegin() {
        openEarly("blocks/?mode=Dig");

        assertThat(browser.find("[value=dig]").isSelected()).isTrue();
    }

    @Test
    void anEarlyStartReplacesNoSavedGame() {
        openEarly("blocks/?mode=zen");
        deliver().click("#start").awaitState("playing").press(" ", "p").awaitState("paused");
        openEarly("blocks/?mode=zen");
        browser.click("#start");

        deliver().frames(3);
        assertThat(browser.state()).isEqualTo("paused");
    }

    @Test
    void aFallBackToJavaScriptLogsItsReason() {
        browser.beforeEachPage("console.info = text => window.logged = text");
        host.files.keySet().removeIf(path -> path.endsWith(".wasm"));
        openEarly("mines/");

        assertThat(deliver().engine()).isEqualTo("js");
        assertThat(browser.<String>js("return logged")).contains("JavaScript", ".wasm has the status 404");
    }
}
