package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OfflineIT extends InChromium {
    /** As Netlify and Cloudflare do. */
    @BeforeEach
    void rewriteThePages() {
        for (String path : host.files.keySet()) {
            if (path.endsWith(".html")) {
                String page = path.substring("/repo/".length());
                host.put(
                        page,
                        host.text(page)
                                .replace("/index.html\"", "\"")
                                .replace("</body>", "<!-- served by a host --></body>"));
            }
        }
    }

    private void install() {
        open("").await("navigator.serviceWorker.controller");
    }

    /** Changes the Minesweeper page and renames the film's code, and the worker's list with them. */
    private void deploy(boolean whole) {
        String stamp = host.text("mines/index.html").replaceFirst("(?s).*?data-stamp=\"(\\w+).*", "$1");
        host.put(
                "sw.js",
                host.text("sw.js")
                        .replace("VERSION = '", "VERSION = 'next")
                        .replace(stamp, "0123456789")
                        .replace("code/film.", "code/next."));
        for (String path : List.copyOf(host.files.keySet())) {
            host.files.put(path.replace("code/film.", "code/next."), host.files.remove(path));
        }
        if (whole) {
            host.put(
                    "mines/index.html",
                    host.text("mines/index.html")
                            .replace(stamp, "0123456789")
                            .replace("<body ", "<body data-deploy=2 "));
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
            assertThat(open(piece + "?utm_source=x").engine()).isEqualTo("wasm");
            Pages.play(browser, piece);
        }
        open("mines/")
                .clickUnderMore("[data-opens=files]")
                .type("#board-text", "*..\n...")
                .click("#import-text")
                .awaitText("#board-name", "3×2");
    }

    @Test
    void theOfflineCopyIsFetchedOnlyOnceThePageIsIdle() {
        browser.beforeEachPage("window.requestIdleCallback = action => window.becomeIdle = action");
        Pages.play(open("blocks/"), "blocks");
        assertThat(host.requests).noneMatch(path -> path.matches(".*(sw\\.js|mines).*"));
        browser.js("becomeIdle()");
        browser.await("navigator.serviceWorker.controller");
        assertThat(host.requests).contains("/repo/mines/index.html").doesNotContain("/repo/pictures/mines.png");
    }

    @Test
    void aNewVersionComesBetweenGamesAndOtherCachesAreLeftAlone() {
        install();
        browser.js(
                "return Promise.all([caches.open('another project'), caches.open('masume ' + origin + '/fork/ 1')])");
        Pages.play(open("mines/?level=expert"), "mines");
        deploy(true);
        assertThat(browser.state()).isEqualTo("play");
        assertThat(browser.is("document.body.dataset.deploy"))
                .as("the new page was taken in mid-game")
                .isFalse();
        browser.click("#hint").await("document.querySelector('#board [data-hint]')");
        browser.click("#new-game").await("document.body && document.body.dataset.deploy");
        Eventually.passes(() -> assertThat(browser.reload().<List<String>>js("return caches.keys()"))
                .hasSize(3)
                .contains("another project")
                .anyMatch(name -> name.contains("/fork/")));
    }

    @Test
    void aCacheThatAnotherProjectDeletedIsFilledAgain() {
        install();
        browser.js("return caches.keys().then(names => caches.delete(names[0]))");
        open("");
        Eventually.until(
                "the cache is back",
                () -> browser.<Boolean>js("return caches.match('mines/index.html').then(Boolean)"));
    }

    @Test
    void aHalfArrivedDeployIsNotInstalled() {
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
