package masume.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.TileSheet;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.MinimapTile;
import masume.probe.ProbePage;
import masume.publish.SitePage;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;

/** The pages in Chromium, Wasm beside JavaScript. */
class BrowserBenchmark extends InChromium {
    private static final String WATCH = """
            window.frameTimes = [];
            window.shift = 0;
            const raf = requestAnimationFrame;
            window.emptyTimes = [];
            const timed = (times, draw) => raf(time => { const start = performance.now(); draw(time); times.push(performance.now() - start); });
            window.requestAnimationFrame = draw => (timed(emptyTimes, () => {}), timed(frameTimes, draw));
            window.nextFrame = () => new Promise(raf);
            new PerformanceObserver(list => list.getEntries().forEach(it => shift += it.value)).observe({type: 'layout-shift', buffered: true});
            new MutationObserver(() => {
              if (document.documentElement.dataset.engine && document.body.dataset.state !== 'connecting') window.readyAt ||= performance.now();
            }).observe(document, {attributes: true, subtree: true});
            """;

    @BeforeEach
    void watch() {
        browser.beforeEachPage(WATCH);
        browser.resize(1920, 1080, false);
    }

    /** Each measurement gets a new origin, so nothing is cached or saved. */
    private void both(String what, String target, Function<String, String> measure) {
        Figure.report(
                what,
                target,
                Stream.of("wasm", "js")
                        .map(engine -> {
                            host.close();
                            host = new StaticHost();
                            host.files.remove("/repo/sw.js");
                            return measure.apply(engine);
                        })
                        .toArray(String[]::new));
    }

    @Test
    void weight() throws IOException {
        Files.readAllLines(Path.of("target/weights.md")).stream()
                .skip(2)
                .map(row -> row.split("\\s*\\|\\s*"))
                .forEach(row -> Figure.report("Weight: " + row[1], "≤ 90 KB as Wasm", row[2] + " KB", row[3] + " KB"));
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void timeUntilPlayable(String page) {
        browser.resize(360, 640, true);
        browser.cdp("Network.enable", Map.of());
        browser.cdp("Network.setCacheDisabled", Map.of("cacheDisabled", true));
        browser.cdp(
                "Network.emulateNetworkConditions",
                Map.of("offline", false, "latency", 150, "downloadThroughput", 200_000, "uploadThroughput", 94_000));
        browser.cdp("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
        both("Until playable, and layout shift: " + page, "< 1 s, < 0.01", engine -> {
            var seconds = new ArrayList<Double>();
            double shift = 0;
            for (int run = 0; run < 5; run++) {
                browser.driver.get(host.url(page + "?engine=" + engine + "&run=" + run));
                seconds.add(browser.number(
                                "new Promise(function check(done) { window.readyAt ? done(readyAt) : setTimeout(check, 200, done); })")
                        / 1000);
                browser.frames(10);
                shift = Math.max(shift, browser.number("shift"));
            }
            return Figure.format("%.2f s, %.3f", Figure.percentile(seconds, 50), shift);
        });
    }

    static List<String> pagesWithCode() {
        return Pages.LIST.where(SitePage::hasCode).stream().map(SitePage::path).toList();
    }

    @Test
    void tenPuzzles() {
        browser.resize(1280, 2400, false);
        both("Ten puzzles in sight at once: until all ask, downloads of their code, heap", "", engine -> {
            host.put(
                    "post.html",
                    "<script src=embed.js></script>"
                            + ("<masume-game piece=learn engine=" + engine + ">?????\n11211</masume-game>").repeat(10));
            browser.driver.get(host.url("post.html"));
            double millis = browser.number("""
                    new Promise(function check(done) {
                      const frames = [...document.querySelectorAll('masume-game')].map(it => it.shadowRoot.querySelector('iframe'));
                      frames.every(it => it?.contentDocument.body?.dataset.state === 'asking') ? done(performance.now()) : setTimeout(check, 20, done);
                    })""");
            long downloads = host.requests.stream()
                    .filter(path -> path.contains("code/learn"))
                    .count();
            return Figure.format("%.2f s, %d, %.1f MB", millis / 1000, downloads, browser.heapKilobytes() / 1024);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "no-guess, 'No-guess Expert board, 1,000 boards', ≤ 3 / 16 ms",
        "hints, 'Hint with chances, every position of 100 Expert games', ≤ – / 16 ms",
        "guesses, 'The guesses alone, of 300 Expert games', –",
        "hard, 'Hard Expert board, 1,000 boards', < 10 / 100 ms",
        "reviews, 'Review of a won Expert game, 100 games', < 200 ms",
        "fills, 'Endless fill of 10,201 cells, 1,000 boards', < 5 / – ms"
    })
    void heavyRules(String work, String what, String target) {
        both(
                what,
                target,
                engine -> Figure.spread(Stream.of(ProbePage.ask(browser, host, engine, "time", work)
                                .split(" "))
                        .map(Double::valueOf)
                        .toList()));
    }

    /** Each frame of the page has an empty one just before it, which shows what the machine and the clock add. */
    private String besideEmptyFrames(List<Number> millis) {
        return Figure.spread(millis) + " (empty: " + Figure.spread(browser.<List<Number>>js("return emptyTimes")) + ")";
    }

    @Test
    void blocksAtTwentyG() {
        both("Blocks at 20 G, script per frame", "< – / 4 ms", engine -> {
            open("blocks/?mode=marathon&level=20&engine=" + engine)
                    .click("#start")
                    .js("frameTimes.length = 0");
            while (browser.number("frameTimes.length") < 600 && browser.state().equals("playing")) {
                browser.press(Keys.ARROW_LEFT, Keys.ARROW_UP).js("return nextFrame().then(nextFrame).then(nextFrame)");
            }
            return besideEmptyFrames(browser.js("return frameTimes"));
        });
    }

    @Test
    void versusWhileTheBotThinks() {
        both("Versus against level 5, script per frame", "< – / 4 ms", engine -> {
            var times = new ArrayList<Number>();
            open("versus/?bot=5&seed=1&engine=" + engine);
            while (times.size() < 3000) {
                browser.click("#start").awaitState("playing").js("frameTimes.length = 0");
                for (int key = 0; browser.state().equals("playing"); key++) {
                    browser.press(key % 12 == 11 ? " " : key / 12 % 2 == 0 ? Keys.ARROW_LEFT : Keys.ARROW_RIGHT)
                            .js(
                                    "return Array.from({length: 10}).reduce(waited => waited.then(nextFrame), Promise.resolve())");
                }
                times.addAll(browser.<List<Number>>js("return frameTimes"));
            }
            return besideEmptyFrames(times);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "blocks/?mode=zen, #start, keydown",
        "mines/?level=expert, #board tr:nth-child(5) td:nth-child(5), keydown"
    })
    void inputToPaint(String page, String first, String type) {
        both("Key to painted frame: " + page.substring(0, page.indexOf('?')), "the next frame", engine -> {
            open(page + "&engine=" + engine).click(first).js("""
                    window.delays = [];
                    addEventListener(arguments[0], event => nextFrame().then(() => setTimeout(() => delays.push(performance.now() - event.timeStamp))))""", type);
            for (int key = 0; key < 200; key++) {
                browser.press(key % 2 == 0 ? "f" : "x").await("delays.length > " + key);
            }
            return Figure.spread(browser.<List<Number>>js("return delays"));
        });
    }

    /** Stores a square world in which every cell is an open number. */
    private void storeWorld(int blocksAcross) {
        var block = new Block();
        block.lay(32);
        IntStream.range(0, 1024).forEach(index -> block.set(index, (char) ('1' + index * 7 % 8)));
        byte[] land = new byte[128];
        Arrays.fill(land, (byte) -1);
        open("endless/").awaitState("local");
        open("").js(
                        """
                const [across, board, block, chart] = arguments;
                return new Promise(done => indexedDB.open('masume').onsuccess = event => {
                  const sheets = event.target.result.transaction('sheets', 'readwrite').objectStore('sheets');
                  for (let y = -across / 2; y < across / 2; y++) for (let x = -across / 2; x < across / 2; x++) {
                    sheets.put(block, `default/block ${x} ${y}`);
                    if (x % 8 === 0 && y % 8 === 0) sheets.put(chart, `default/chart ${x / 8} ${y / 8}`);
                  }
                  sheets.put(board, 'default/board');
                  sheets.transaction.oncomplete = () => done();
                })""",
                        blocksAcross,
                        new Board(BoardRules.usual(), 1).encode(),
                        block.encode(),
                        TileSheet.encode(new MinimapTile(land)));
    }

    /** An empty frame is too short to be interrupted, so this also times the same arithmetic in every frame. */
    @RepeatedTest(3)
    void panning() {
        both("Endless, panning 1920×1080 of numbers, script per frame", "< – / 4 ms", engine -> {
            storeWorld(64);
            open("endless/?x=-200&y=-100&embed=1&engine=" + engine)
                    .awaitState("local")
                    .frames(30);
            return besideEmptyFrames(browser.js("""
                    frameTimes.length = 0;
                    window.fixedTimes = [];
                    const fixedWork = () => { for (var i = 0, sum = 1; i < 400000; i++) sum = Math.imul(sum, 31) + i | 0; return sum; };
                    return (async () => {
                      for (let frame = 0; frame < 1500; frame++) {
                        document.getElementById('board').dispatchEvent(new WheelEvent('wheel', {deltaX: 16, deltaY: 8}));
                        await nextFrame();
                        const start = performance.now();
                        window.sum = fixedWork();
                        fixedTimes.push(performance.now() - start);
                      }
                      return frameTimes;
                    })()""")) + " (fixed arithmetic: "
                    + Figure.spread(browser.<List<Number>>js("return fixedTimes")) + ")";
        });
    }

    @Test
    void reopeningAWorld() {
        both(
                "Endless, reopening 4,000 → 10 million open cells",
                "within 2×",
                engine -> IntStream.of(2, 100)
                        .mapToObj(across -> {
                            storeWorld(across);
                            return Figure.format(
                                    "%.0f ms",
                                    medianOf(
                                            7,
                                            () -> open("endless/?x=0&y=0&engine=" + engine)
                                                    .awaitState("local")
                                                    .number("readyAt")));
                        })
                        .collect(Collectors.joining(" → ")));
    }

    private static double medianOf(int runs, Supplier<Double> measure) {
        return Figure.percentile(Stream.generate(measure).limit(runs).toList(), 50);
    }

    /** Times a script on a page of the usual size and on one with ten times the work, with the heap after each. */
    private void tenfold(String what, BiConsumer<String, Integer> prepare, String script) {
        both(
                what,
                "≤ 10×",
                engine -> IntStream.of(1, 10)
                        .mapToObj(scale -> {
                            prepare.accept("engine=" + engine, scale);
                            double millis = medianOf(
                                    5,
                                    () -> browser.number("(() => { const start = performance.now(); " + script
                                            + "; document.body.offsetHeight; return performance.now() - start; })()"));
                            return Figure.format("%.0f ms, %.1f MB", millis, browser.heapKilobytes() / 1024);
                        })
                        .collect(Collectors.joining(" → ")));
    }

    @Test
    void tenTimesTheUsualSize() {
        tenfold(
                "Records, 1,000 → 10,000 results",
                (query, scale) -> open("mines/?" + query)
                        .js(
                                "localStorage['masume.mines.results'] = '1' + '\\n9x9-10,200000000,1,12345,20,25'.repeat(arguments[0])",
                                1000 * scale),
                "document.querySelector('[data-opens=records]').click()");
    }

    @Test
    void filmDrift() {
        both("Film, drift over one loop", "< 50 ms", engine -> {
            browser.resize(1280, 800, false);
            double lap = open("film/?engine=" + engine).number("""
                    new Promise(done => {
                      const bar = document.getElementById('bar');
                      let first, last;
                      new MutationObserver(() => {
                        if (bar.dataset.frame === '10' && last !== '10') first ? done(performance.now() - first) : first = performance.now();
                        last = bar.dataset.frame;
                      }).observe(bar, {attributes: true});
                    })""");
            return Figure.format("%.0f ms", Math.abs(lap - 107_000));
        });
    }
}
