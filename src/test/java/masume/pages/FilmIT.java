package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class FilmIT extends InChromium {
    private static final String SHOWS_FRAME =
            "decodeURIComponent(location.hash) === '#' + document.getElementById('bar').textContent";

    private void awaitFrames(int count) {
        double first = browser.number("+document.getElementById('bar').dataset.frame");
        browser.await("document.getElementById('bar').dataset.frame >= " + (first + count));
    }

    @Test
    void framesAreAssignedToTheHash() {
        open("film/?t=43#left-over").await(SHOWS_FRAME);
        double entries = browser.number("history.length");
        awaitFrames(16);
        assertThat(browser.number("history.length")).isGreaterThan(entries);
    }

    @Test
    void keepingTheHistoryAddsNoEntries() {
        double entries = open("film/?t=43&history=keep").number("history.length");
        awaitFrames(16);
        browser.await(SHOWS_FRAME);
        assertThat(browser.number("history.length")).isEqualTo(entries);
    }

    @Test
    void blurClearsTheHashAndFocusResumesUnlessTheViewerPaused() {
        open("film/?t=5").js("dispatchEvent(new Event('blur'))");
        assertThat(browser.state()).isEqualTo("paused");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(host.url("film/?t=5"));
        browser.js("dispatchEvent(new Event('focus'))");
        browser.awaitState("playing")
                .click("#play")
                .js("dispatchEvent(new Event('blur')); dispatchEvent(new Event('focus'))");
        assertThat(browser.state()).isEqualTo("paused");
        assertThat(browser.copied(() -> browser.click("#copy-link"))).isEqualTo(host.url("film/"));
    }

    @Test
    void underReducedMotionItWaitsAndTheScrubberLeadsToAnyScene() {
        browser.prefer("prefers-reduced-motion", "reduce");
        assertThat(open("film/").state()).isEqualTo("paused");
        browser.find("#scrubber").sendKeys(Keys.END);
        browser.await("decodeURIComponent(location.hash) === '#1マスになった▍'");
        assertThat(browser.text("#subtitle")).isEqualTo("Twelve cells had become one");
    }

    @Test
    void itLoopsAndOutlivesABrowserThatRefusesNavigations() {
        browser.beforeEachPage("navigation.addEventListener('navigate', event => event.preventDefault())");
        open("film/?t=106.5").await("document.getElementById('bar').dataset.frame < 800");
        awaitFrames(3);
        assertThat(browser.state()).isEqualTo("playing");
    }
}
