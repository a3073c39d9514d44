package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import masume.testing.Eventually;
import masume.testing.Fixtures;
import masume.testing.InChromium;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        assertThat(List.of(
                        browser.text("#score"), browser.text("[data-key=hard-drop]"), "" + browser.count("#bests tr")))
                .containsExactly("38", "Q", "2");
        assertThat(browser.<String>js("return document.querySelector('[name=\"blocks.das\"]').value"))
                .isEqualTo("100");
        assertThat(List.of(
                        open("mines/").text("#countRest"), browser.find("body").getDomAttribute("data-skin")))
                .containsExactly("51", "paper");
        open("endless/").awaitState("local").click("[data-opens=people]").awaitText("#ranking", "ます");
        assertThat(List.of(browser.text("#score"), "" + browser.count(".notice")))
                .containsExactly("1", "0");
    }

    @Test
    void aWrongOrCutOffFileIsRefusedAndChangesNothing() throws IOException {
        offer(Files.writeString(
                folder.resolve("cut.txt"), Fixtures.text("backup-1.txt").substring(0, 3000)));
        browser.awaitText(".notice", "damaged or cut off");
        offer(Fixtures.path("board-1.txt"));
        browser.awaitText(".notice", "another kind");
        assertThat(browser.number("localStorage.length")).isZero();
    }
}
