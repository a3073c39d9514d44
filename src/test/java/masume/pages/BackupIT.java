package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import masume.testing.Eventually;
import masume.testing.Fixtures;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

class BackupIT extends InChromium {
    @TempDir
    Path folder;

    private void offer(Path file) {
        open("about/").find("#import").sendKeys(file.toAbsolutePath().toString());
    }

    private void take(Path file) {
        offer(file);
        browser.await("document.getElementById('confirm').open");
        browser.click("#confirmed").awaitText(".notice", "Imported.");
    }

    /** The fixture holds one of everything that the first release stored. */
    @Test
    void whatAReleaseStoredOpensWholeAndTravelsOnToAnotherOrigin() throws IOException {
        take(Fixtures.path("backup-1.txt"));
        browser.cdp("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        browser.click("#export");
        Eventually.until(
                "the file is saved",
                () -> String.join("", folder.toFile().list()).matches("masume-[\\d-]+\\.txt"));
        host.close();
        host = new StaticHost();
        open("").js("localStorage['masume.blocks.results'] = '1\\nultra,5,999999,120000,1,1'");
        take(folder.toFile().listFiles()[0].toPath());

        open("blocks/").awaitState("paused").click("[data-opens=records]");
        assertThat(browser.text("#score")).isEqualTo("38");
        assertThat(browser.text("[data-key=hard-drop]")).isEqualTo("Q");
        assertThat(browser.count("#bests tr")).isEqualTo(2);
        assertThat(browser.find("[name='blocks.das'] + input").getDomProperty("value"))
                .isEqualTo("100");
        assertThat(open("mines/").text("#countRest")).isEqualTo("51");
        assertThat(browser.find("html").getDomAttribute("data-theme")).isEqualTo("light");
        open("endless/").awaitState("local").click("[data-opens=people]").awaitText("#ranking", "ます");
        assertThat(browser.text("#score")).isEqualTo("1");
        assertThat(browser.count(".notice")).isZero();
    }

    @Test
    void pagesThatAreOpenDuringAnImportGainItAndLoseNothing() {
        String mines = open("mines/")
                .click("[data-opens=boards]")
                .click("#expert")
                .click(Pages.cell(4, 4))
                .awaitState("play")
                .driver
                .getWindowHandle();
        String rest = browser.text("#countRest");
        String endless = browser.newTab();
        open("endless/").awaitState("local").newTab();

        take(Fixtures.path("release-1/backup.txt"));

        browser.to(endless).awaitText("#score", "38");
        browser.click("[data-opens=settings]").awaitText("#other-worlds", "before-import");
        browser.to(mines).awaitText("#new-game", "新しいゲーム");
        assertThat(browser.text("#countRest")).isEqualTo(rest);
        browser.click("[data-opens=boards]")
                .driver
                .findElement(By.xpath("//button[starts-with(., '中級 · ')]"))
                .click();
        browser.awaitText("#countRest", "225");
    }
}
