package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.core.Backups;
import masume.core.ByteWriter;
import masume.mines.files.Recordings;
import masume.probe.Probe;
import masume.probe.ProbePage;
import masume.testing.Articles;
import masume.testing.Browser;
import masume.testing.Engine;
import masume.testing.Eventually;
import masume.testing.Fixtures;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold in Chromium, Firefox and WebKit alike. Each is started once. */
@ParameterizedClass
@EnumSource(Engine.class)
class EnginesIT {
    /** By question. They are the same for each browser and build. */
    private static final Map<String, String> JVM_ANSWERS = new HashMap<>();

    private static Browser browser;

    @Parameter
    private Engine engine;

    private StaticHost host;

    /** Started here and not for the class, so that without the browser each test is reported as skipped. */
    @BeforeEach
    void start() {
        if (browser == null) {
            browser = engine.start();
        }
        host = new StaticHost();
    }

    @AfterEach
    void closeHost() {
        if (host != null) {
            host.close();
        }
    }

    @AfterParameterizedClassInvocation
    static void quit() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void everyPieceIsPlayed(String build) {
        for (String piece : Pages.playable()) {
            Pages.go(browser, host.url(piece + "/?lang=en&engine=" + build));
            assertThat(browser.started().engine()).as(piece).isEqualTo(build);
            Pages.play(browser, piece);
            assertThat(browser.count("#fatal:not([hidden])")).as(piece).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "wasm, seeds",
        "wasm, texts",
        "wasm, recorded",
        "wasm, fuzz",
        "js, seeds",
        "js, texts",
        "js, recorded",
        "js, fuzz"
    })
    void theRulesAgreeWithTheJvm(String build, String question) {
        assertThat(ProbePage.ask(browser, host, build, question, samples()).lines())
                .containsExactlyElementsOf(JVM_ANSWERS
                        .computeIfAbsent(question, asked -> Probe.answer(asked, samples()))
                        .lines()
                        .toList());
    }

    private static String samples() {
        Map<String, String> world =
                Backups.decode(Fixtures.text("backup-1.txt")).worlds();
        var samples = new ArrayList<>(List.of(
                world.get("default/board"),
                world.get("default/block 0 0"),
                Fixtures.text("backup-1.txt"),
                Fixtures.text("messages-1.txt")));
        samples.addAll(List.of("g Title/*..*/..../.*..", "f AwIAAgAAAgE", "r 1/sprint,10,5/dig,20,6,7", "? +１2"));
        Recordings.samples()
                .values()
                .forEach(file -> samples.add("f " + new ByteWriter().raw(file).toBase64()));
        samples.addAll(List.of("t 3x2x1\\n1HH\\n1F?", "t https://example.org/?b=32&m=g0"));
        Fixtures.table("authors-1.tsv")
                .forEach(row -> samples.add(
                        row[0].equals("packed") ? row[1] : Character.toUpperCase(row[0].charAt(0)) + " " + row[1]));
        Fixtures.table("blocks-1.tsv").forEach(row -> samples.add(row[4]));
        Fixtures.table("versus-1.tsv").forEach(row -> samples.add(row[1]));
        Fixtures.table("mines-1.tsv").forEach(row -> samples.add(row[3]));
        return String.join("\n", samples);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void anErrorIsFatalOnlyIfItIsThePagesOwn(String build) {
        Pages.go(browser, host.url("mines/?lang=en&engine=" + build));
        browser.started().js("""
     addEventListener('unhandledrejection', () => window.rejected = true);
     document.head.appendChild(document.createElement('script')).text = 'Promise.reject(new Error()); window.ethereum.selectedAddress';""");
        browser.await("window.rejected");
        assertThat(browser.count("#fatal:not([hidden])"))
                .as("after an injected script's errors")
                .isZero();
        browser.js("document.getElementById('timer').remove()");
        browser.click("#new-game").awaitText("#fatal:not([hidden])", "Reload");
    }

    /** It has one frame, which is written once, so that no other can cancel the reload. */
    @Test
    void aVisitorsFilmSurvivesAReload() {
        Pages.go(browser, host.url("film/#script=one"));
        browser.started().js("dispatchEvent(new Event('focus'))");
        browser.await("location.hash === '#one'");
        browser.js("window.before = true; setTimeout(() => location.reload())");
        browser.await("!window.before && window.bar && bar.textContent === 'one'");
    }

    @Test
    void figuresAreDrawnSmallAndSideBySide() {
        String slot = Articles.fence("masume-blocks", "A slot/queue: T/X........./XXXX....../XXX...XXXX/XXXX.XXXXX");
        host.put("post.html", "<!DOCTYPE html><html lang=en><script src=embed.js async></script>" + slot + slot);
        Pages.go(browser, host.url("post.html"));

        assertThat(Articles.drawn(browser, 2)).allMatch(words -> words.contains("grey × 4"));
        assertThat(browser.number(Articles.FIGURES + "[0].offsetHeight")).isBetween(100.0, 139.0);
        assertThat(browser.number(Articles.FIGURES + "[1].offsetLeft")).isBetween(160.0, 180.0);
    }

    /** First from a short history, and then from one that has overflowed. */
    @Test
    void oneBackLeavesTheFilm() {
        int overflowing = engine == Engine.WEBKIT ? 105 : 55;
        for (int frames : new int[] {5, overflowing}) {
            host.put("blog.html", "<a href='film/?t=37'>film</a>");
            Pages.go(browser, host.url("blog.html"));
            browser.click("a").await("window.bar && bar.dataset.frame > 0");
            // A browser without a desktop may say that it has lost the focus.
            browser.js(
                    "dispatchEvent(new Event('focus')); window.written = 0; addEventListener('hashchange', () => window.written++)");
            browser.await("window.written >= " + frames);
            browser.js("history.back()");
            Eventually.passes(() -> assertThat(browser.driver.getCurrentUrl()).isEqualTo(host.url("blog.html")));
        }
    }
}
