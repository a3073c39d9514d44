package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;

/** What every page promises: how it starts, its parameters, its language, and what happens without storage. */
class ContractIT extends InChromium {
    @ParameterizedTest
    @MethodSource(Pages.PLAYABLE)
    void runsAsWasmAndAsJsFromAFile(String piece) {
        assertThat(open(piece + "/").engine()).isEqualTo("wasm");
        Pages.play(browser, piece);
        assertThat(browser.<List<String>>js("return performance.getEntriesByType('resource').map(it => it.name)"))
                .allMatch(url -> url.startsWith(host.url("")));
        assertThat(browser.open(Path.of("site", piece, "index.html").toUri().toString())
                        .engine())
                .isEqualTo("js");
        Pages.play(browser, piece);
    }

    @Test
    void fallsBackWhenTheWasmIsMissingOrBroken() {
        host.files.keySet().removeIf(path -> path.matches(".*mines.*\\.wasm"));
        host.files.replaceAll((path, file) -> path.matches(".*blocks.*\\.wasm") ? Arrays.copyOf(file, 999) : file);
        for (String piece : List.of("mines", "blocks")) {
            assertThat(open(piece + "/").engine()).isEqualTo("js");
            Pages.play(browser, piece);
        }
        assertThat(open("film/?ENGINE=%EF%BC%AAs").engine()).isEqualTo("js");
    }

    @Test
    void saysSoWhenNothingLoadsOrTheGameThrows() {
        host.files.keySet().removeIf(path -> path.contains("code/film"));
        browser.driver.get(host.url("film/"));
        browser.awaitText("#fatal:not([hidden])", "Reload");
        open("mines/").js("document.getElementById('timer').remove()");
        browser.click(Pages.cell(0, 0)).awaitText("#fatal:not([hidden])", "Reload");
        open("");
    }

    @Test
    void missingCodeIsNoReasonToReloadAPageThatAHostHasMinified() {
        host.files.keySet().removeIf(path -> path.contains("code/film"));
        host.put("film/index.html", host.text("film/index.html").replaceFirst("data-js=\"([^\"]+)\"", "data-js=$1"));
        browser.driver.get(host.url("film/"));
        browser.awaitText("#fatal:not([hidden])", "Reload");
        open("");
    }

    @ParameterizedTest
    @CsvSource({
        "mines, width=5&height=5&mines=99, mines=99",
        "mines, width=abc, width=abc",
        "film, t=-3, t=-3",
        "blocks, mode=<b>x, mode=<b>x",
        "endless, x=1e99, x=1e99",
        "endless, server=ftp://x, server=ftp",
        "mines, lang=xx, lang=xx"
    })
    void aBadParameterIsNamedAndThePageWorks(String piece, String query, String named) {
        open(piece + "/?utm_source=x&" + query).awaitText(".notice", named);
        assertThat(browser.count(".notice")).isEqualTo(1);
        Pages.play(browser.click(".notice .close"), piece);
    }

    @Test
    void theParameterBeatsTheSavedLanguageWhichBeatsTheBrowsers() {
        assertThat(open("").text("h1")).isEqualTo("Small games made of squares");
        browser.click("[data-switches-language]")
                .click(".pieces a[href^=mines]")
                .started();
        assertThat(browser.text("#new-game")).isEqualTo("新しいゲーム");
        assertThat(browser.driver.getTitle()).isEqualTo("マインスイーパー · Masume");
        assertThat(open("mines/?lang=EN").text("#new-game")).isEqualTo("New game");
    }

    @Test
    void withStorageFullPlayGoesOnAndItIsSaidOnce() {
        browser.beforeEachPage(
                "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
        Pages.play(open("mines/?level=expert"), "mines");
        browser.awaitText(".notice", "cannot save");
        Pages.play(browser.click(".notice .close").press(Keys.F2), "mines");
        assertThat(browser.count(".notice")).isZero();
    }

    @Test
    void whatCannotBeReadIsSetAside() {
        open("").js("localStorage.setItem('masume.mines.game', 'm2.future')");
        open("mines/").awaitText(".notice", "newer version");
        Pages.play(browser, "mines");
        assertThat(browser.<List<String>>js("return Object.values(localStorage)"))
                .contains("m2.future");
    }

    @Test
    void theMissingPageFindsTheFrontPageFromAnyDepth() {
        browser.driver.get(host.url("no/such/page"));
        browser.await("document.getElementById('home').pathname === '/repo/'");
        assertThat(browser.click("#home").started().count(".pieces li"))
                .isEqualTo(Pages.pieces().size());
    }

    @ParameterizedTest
    @MethodSource(Pages.PIECES)
    void aLinkCardHasThePiecesOwnPicture(String piece) {
        assertThat(Path.of("webapp/pictures", piece + ".png"))
                .as("Take the picture with: mvn verify -Dit.test=Screenshots#piece -Dpiece=" + piece)
                .exists();
        assertThat(host.text(piece + "/index.html"))
                .containsPattern("og:image\" content=\"[^\"]*pictures/" + piece + ".png");
        assertThat(host.files.keySet()).contains("/repo/pictures/" + piece + ".png");
    }
}
