package masume.pages;

import static masume.testing.Pages.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicReference;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;

/** The few ways of losing a game that only a real browser has: its storage events, and the cache behind Back. */
class SavesIT extends InChromium {
    /** Follows a link away and, after the errand, comes back to the very page that was left. */
    private void whileInTheCache(Runnable errand) {
        // A worker that takes over drops the pages in that cache, so it must have done so already.
        browser.await("navigator.serviceWorker.controller");
        browser.js("addEventListener('pageshow', event => window.restored = event.persisted)");
        String url = browser.driver.getCurrentUrl();
        browser.click(".brand").await("document.querySelector('.pieces')");
        browser.open(url);
        errand.run();
        browser.js("history.go(-2)");
        browser.await("window.restored");
    }

    @Test
    void aMinesweeperPageThatBackRestoresTakesTheNewerGameLanguageAndSkin() {
        open("mines/?level=expert&seed=a").click(cell(4, 4));

        whileInTheCache(() -> {
            browser.actions().contextClick(browser.find("td.covered")).perform();
            browser.click("[data-switches-language]")
                    .clickUnderMore("[data-opens=settings]")
                    .click("[value=paper]");
        });

        browser.awaitText("#countFlag", "1");
        assertThat(browser.text(".notice")).contains("別のタブ");
        assertThat(browser.find("html").getDomAttribute("data-theme")).isEqualTo("light");
    }

    @Test
    void aBlocksPageThatBackRestoresTakesTheNewerGame() {
        open("blocks/?mode=zen").click("#start").press(" ");
        var score = new AtomicReference<String>();

        whileInTheCache(() -> score.set(
                browser.click("#resume").press("  p").awaitState("paused").text("#score")));

        browser.awaitText(".notice", "another tab");
        assertThat(browser.text("#score")).isEqualTo(score.get());
    }

    @Test
    void aSecondWindowFollowsWithoutBeingTouched() {
        String first =
                open("mines/?level=expert&seed=a").click(cell(4, 4)).driver.getWindowHandle();
        browser.newWindow();
        open("mines/?level=expert&seed=a")
                .actions()
                .contextClick(browser.find("td.covered"))
                .perform();

        browser.to(first).awaitText("#countFlag", "1");
    }

    @Test
    void aReplacedGameIsOfferedAndComesBack() {
        String rest =
                open("mines/?level=expert").click(cell(4, 4)).awaitState("play").text("#countRest");
        browser.click("#new-game").awaitText(".guide .offer", "Expert");
        assertThat(browser.click(".guide .offer button").text("#countRest")).isEqualTo(rest);

        String score = open("blocks/?mode=zen")
                .click("#start")
                .press("   p")
                .awaitState("paused")
                .text("#score");
        browser.press("r").awaitState("playing").press("p").click(".paused .offer button");
        assertThat(browser.text("#score")).isEqualTo(score);
    }

    @Test
    void theBrowserIsAskedToKeepAResult() {
        browser.beforeEachPage("StorageManager.prototype.persist = async () => window.asked = true");

        open("mines/?width=2&height=1&mines=1").click(cell(0, 0)).await("window.asked");
    }
}
