package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;

class FrontPageIT extends InChromium {
    @Test
    void theFilmPlaysInItsCardAndLeavesTheAddressAlone() {
        String first = open("").text(".frame");
        Eventually.passes(() -> assertThat(browser.text(".frame")).isNotEqualTo(first));
        assertThat(browser.number("document.getAnimations().length")).isPositive();
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(host.url(""));
    }

    @Test
    void underReducedMotionNothingMoves() {
        browser.prefer("prefers-reduced-motion", "reduce");
        String first = open("").find(".frame").getDomAttribute("data-frame");
        browser.frames(30);
        assertThat(browser.find(".frame").getDomAttribute("data-frame"))
                .isNotNull()
                .isEqualTo(first);
        assertThat(browser.number("document.getAnimations().length")).isZero();
    }

    @Test
    void itsLinksNeedNoModule() {
        host.files.keySet().removeIf(path -> path.contains("code/home"));
        Pages.go(browser, host.url(""));
        browser.click("[data-daily=mines]").started().awaitText("#board-name", "Daily");
    }

    @Test
    void aWaitingGameIsOneClickAway() {
        String rest = open("mines/?level=expert")
                .click(Pages.cell(4, 4))
                .awaitState("play")
                .text("#countRest");
        open("").click("#waiting a").awaitText("#countRest", rest);
    }
}
