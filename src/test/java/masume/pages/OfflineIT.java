package masume.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;

class OfflineIT extends InChromium {
    private void install() {
        open("").await("navigator.serviceWorker.controller");
    }

    /** Changes the Minesweeper page, and the worker's list with it. */
    private void deploy(boolean whole) throws NoSuchAlgorithmException {
        String page = host.text("mines/index.html").replace("<body ", "<body data-deploy=2 ");
        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(page.getBytes(UTF_8)), 0, 5);
        host.put(
                "sw.js",
                host.text("sw.js")
                        .replace("VERSION = '", "VERSION = 'next")
                        .replaceFirst("(\"mines/index.html\":\")\\w+", "$1" + hash));
        if (whole) {
            host.put("mines/index.html", page);
        }
        browser.js("""
                return navigator.serviceWorker.ready.then(it => it.update()).then(it => new Promise(done => {
                  const worker = it.installing || it.waiting || it.active, check = () => /activated|redundant/.test(worker.state) && done();
                  worker.onstatechange = check;
                  check();
                }))""");
    }

    @Test
    void afterOneVisitTheWholeSiteWorksWithoutANetworkAndCanBeInstalled() {
        install();
        assertThat((List<?>)
                        browser.cdp("Page.getInstallabilityErrors", Map.of()).get("installabilityErrors"))
                .isEmpty();
        host.close();
        browser.cdp("Network.clearBrowserCache", Map.of());
        for (String piece : Pages.playable()) {
            assertThat(open(piece + "/?utm_source=x").engine()).isEqualTo("wasm");
            Pages.play(browser, piece);
        }
    }

    @Test
    void aNewVersionComesBetweenGamesAndOtherCachesAreLeftAlone() throws Exception {
        install();
        browser.js(
                "return Promise.all([caches.open('another project'), caches.open('masume ' + origin + '/fork/ 1')])");
        Pages.play(open("mines/?level=expert"), "mines");
        deploy(true);
        assertThat(browser.state()).isEqualTo("play");
        assertThat(browser.is("document.body.dataset.deploy"))
                .as("the new page was taken in mid-game")
                .isFalse();
        assertThat(browser.<List<String>>js("return caches.keys()"))
                .hasSize(3)
                .contains("another project")
                .anyMatch(name -> name.contains("/fork/"));
        browser.click("#new-game").await("document.body && document.body.dataset.deploy");
    }

    @Test
    void aHalfArrivedDeployIsNotInstalled() throws Exception {
        install();
        deploy(false);
        assertThat(browser.<List<String>>js("return caches.keys()"))
                .singleElement()
                .asString()
                .doesNotContain("next");
    }

    @Test
    void aCachedPageWhoseCodeIsGoneFetchesTheNewPage() {
        String current = host.text("film/index.html");
        host.put("film/index.html", current.replace("code/film.", "code/film.old"));
        browser.driver.get(host.url("404.html"));
        browser.js("return fetch(arguments[0]).then(it => it.text())", host.url("film/"));
        host.put("film/index.html", current);
        assertThat(open("film/").engine()).isEqualTo("wasm");
        assertThat(host.requests).anyMatch(path -> path.contains("film.old"));
    }
}
