package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import masume.publish.Folders;
import masume.server.Jar;
import masume.testing.Articles;
import masume.testing.Axe;
import masume.testing.Browser;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host's site, as the jar writes it. */
class WorksIT extends InChromium {
    private static final String COLLECTION = "works/%E9%96%8B%E5%B9%95/";

    @TempDir
    private static Path folder;

    @BeforeAll
    static void writeTheSite() throws Exception {
        Folders.put(folder, "mine/site.properties", "title = {Club}\ntrackers = none");
        Folders.put(
                folder,
                "mine/works/開幕/1-line.drill",
                "title-en: One line\ntitle-ja: 一列\ngoal: 1 line\nqueue: I\nXXX....XXX");
        Folders.put(folder, "mine/works/開幕/2-壁.puzzle", Folders.PUZZLE);
        Folders.put(folder, "mine/works/開幕/3-cat.film", "title: Cat\n🐈\n🐟");
        try (var jar = new Jar(folder, "site", "--from", "mine", "--out", "out")) {
            assertThat(jar.outcome()).startsWith("0 ");
        }
    }

    @BeforeEach
    void serveIt() {
        host.close();
        host = new StaticHost(folder.resolve("out"));
    }

    private Browser at(String page) {
        browser.await("document.documentElement.matches('[data-page=%s][data-engine]')".formatted(page));
        return browser;
    }

    @Test
    void aCollectionIsPlayedThroughFromTheFrontPageAndKeepsItsMarks() {
        open("?lang=en").click(".collections a");
        at("collection").click("#go-on");
        at("work").await("document.querySelector('.figure img').naturalWidth");
        assertThat(browser.driver.getTitle()).isEqualTo("One line · {Club}");
        browser.click(".play.en");
        at("drill").awaitState("ready").press(" ").awaitState("solved").click("#next-drill");
        at("work").click(".play.en");
        at("learn")
                .awaitState("asking")
                .click(Pages.cell(0, 0))
                .awaitState("right")
                .click("#to-menu");

        assertThat(at("collection").count("[data-progress=solved]")).isEqualTo(2);
        browser.click("[data-progress=next] a");
        at("work").click(".play.en");
        assertThat(at("film").text("main")).contains("Cat").doesNotContain("visitor");
    }

    @Test
    void axeFindsNothingOnItsPagesInEitherTheme() {
        browser.prefer("prefers-reduced-motion", "reduce");
        for (String path :
                List.of("?theme=dark", COLLECTION, COLLECTION + "?theme=dark", COLLECTION + "line/?lang=ja")) {
            assertThat(Axe.violations(open(path))).as(path).isEmpty();
        }
    }

    @Test
    void offlineAWorksAddressShowsItInItsCollectionAndItPlays() {
        open("").await("navigator.serviceWorker.controller");
        assertThat(host.requests).noneMatch(path -> path.matches(".*(light\\.svg|card\\.png|line/index.html)"));
        host.close();
        browser.cdp("Network.clearBrowserCache", Map.of());

        browser.driver.get(host.url(COLLECTION + "line/?lang=en"));
        at("collection").await("document.querySelector(':target .figure svg')");
        browser.click(":target .play.en");
        at("drill").awaitState("ready");
    }

    @Test
    void aLinkEmbedsAWorkACollectionAndAFigure() {
        host.put("post.html", """
                <html lang=en><script src=embed.js></script>
                <masume-figure link='https://another.example/copy/%1$sline'></masume-figure>
                <masume-game id=one link='%1$sline/' lang=en></masume-game>
                <masume-game id=all link='%1$s' lang=en></masume-game>""".formatted(COLLECTION));
        browser.resize(800, 1400, false);
        browser.driver.get(host.url("post.html"));
        String frame = "document.getElementById('%s').shadowRoot.querySelector('iframe')?.contentDocument";

        assertThat(Articles.drawn(browser, 1)).singleElement().asString().startsWith("One line");
        browser.await(frame.formatted("one") + "?.querySelector('.embed[data-page=drill] [data-state=ready]')");
        browser.await(frame.formatted("all") + "?.querySelector('[data-engine] [data-progress]')");
        browser.js(frame.formatted("all") + ".querySelectorAll('[data-work] > a')[1].click()");
        browser.await(frame.formatted("all") + "?.querySelector('.embed[data-page=learn] [data-state=asking]')");
    }

    @Test
    void thePagesThatAreLeftRunAndShowNoWayToThoseThatAreOmitted(@TempDir Path other) throws Exception {
        Folders.put(other, "mine/site.properties", "omit = versus drill learn studio endless");
        try (var jar = new Jar(other, "site", "--from", "mine", "--out", "out")) {
            assertThat(jar.outcome()).startsWith("0 ");
        }
        host.close();
        host = new StaticHost(other.resolve("out"));

        for (String page : List.of("", "blocks/", "mines/", "embed/", "article/", "about/", "film/?history=keep")) {
            assertThat(open(page).count("#fatal:not([hidden])")).as(page).isZero();
            assertThat(browser.<List<String>>js(
                            "return [...document.links].filter(it => it.offsetWidth).map(it => it.pathname)"))
                    .noneMatch(path -> path.matches("/repo/(versus|drill|learn|studio|endless)/.*"));
        }
    }
}
