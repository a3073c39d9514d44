package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.Eventually;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;

class ThemeIT extends InChromium {
    private String theme() {
        return browser.style("html", "color-scheme");
    }

    @Test
    void theParameterBeatsTheSwitchWhichBeatsTheSystem() {
        open("");
        browser.prefer("prefers-color-scheme", "dark");
        Eventually.passes(() -> assertThat(theme()).isEqualTo("dark"));
        browser.click("[data-switches-theme]").click(".pieces a[href^=mines]").started();
        assertThat(theme()).isEqualTo("light");
        open("?theme=DARK&accent=1A73E8").click(".pieces a[href^=blocks]").started();
        assertThat(theme()).isEqualTo("dark");
        assertThat(browser.style("#start", "background-color")).isEqualTo("rgb(26, 115, 232)");
    }

    @Test
    void aSkinIsItsPagesThemeBeforeAnyCodeHasLoadedAndYieldsToTheSwitch() {
        browser.beforeEachPage(
                "addEventListener('DOMContentLoaded', () => window.first = document.documentElement.dataset.theme, true)");
        assertThat(open("mines/?skin=night").<String>js("return first")).isEqualTo("dark");
        assertThat(browser.style(".site-header", "background-color")).isEqualTo("rgb(0, 0, 0)");
        browser.click("[data-switches-theme]").reload();
        assertThat(theme()).isEqualTo("light");
    }

    @Test
    void theFieldOfBlocksIsPaintedInTheStyleSheetsColours() {
        String page = "blocks/index.html";
        host.put(page, host.text(page).replaceAll("(--tile-[iotszjl]:) ?#\\w+", "$1#010203"));
        open("blocks/?mode=zen")
                .click("#start")
                .await(
                        "new Uint32Array(board.getContext('2d').getImageData(0, 0, board.width, board.height).data.buffer).includes(0xff030201)");
    }

    @Test
    void afterAClickOnTheSwitchSpaceStillPausesTheFilm() {
        open("film/").click("[data-switches-theme]").press(" ").awaitState("paused");
        assertThat(theme()).isEqualTo("dark");
    }
}
