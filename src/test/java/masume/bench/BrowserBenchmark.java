package masume.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.TileSheet;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.MinimapTile;
import masume.probe.ProbePage;
import masume.testing.InChromium;
import masume.testing.StaticHost;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The pages in Chromium, Wasm beside JavaScript. */
class BrowserBenchmark extends InChromium {
    private static final String WATCH = """
            window.frameTimes = [];

            const raf = requestAnimationFrame;
            window.emptyTimes = [];
            const timed = (times, draw) => raf(time => { const start = performance.now(); draw(time); times.push(performance.now() - start); });
            window.requestAnimationFrame = draw => (timed(emptyTimes, () => {}), timed(frameTimes, draw));
            window.nextFrame = () => new Promise(raf);
            new MutationObserver(() => {
              if (document.documentElement.dataset.engine && document.body.dataset.state !== 'connecting') window.readyAt ||= performance.now();
            }).observe(document, {attributes: true, subtree: true});
            """;

    @BeforeEach
    void watch() {
        browser.beforeEachPage(WATCH);
        browser.resize(1920, 1080, false);
    }

    private void both(String what, String target, Function<String, Result> measure) {
        Figure.report(what, target, onEachEngine(measure).toArray(Result[]::new));
    }

    private void noteBoth(String what, Function<String, String> measure) {
        Figure.note(what, onEachEngine(measure).toArray(String[]::new));
    }

    /** Each measurement gets a new origin, so nothing is cached or saved. */
    private <T> Stream<T> onEachEngine(Function<String, T> measure) {
        return Stream.of("wasm", "js").map(engine -> {
            host.close();
            host = new StaticHost();
            host.files.remove("/repo/sw.js");
            return measure.apply(engine);
        });
    }

    @Test
    void tenPuzzles() {
        browser.resize(1280, 2400, false);
        noteBoth("Ten puzzles in sight at once: until all ask, downloads of their code, heap", engine -> {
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
        "no-guess, 'No-guess Expert board, 1,000 boards', 3, 16",
        "hints, 'Hint with chances, every position of 100 Expert games', 16, 16",
        "hard, 'Hard Expert board, 1,000 boards', 10, 100",
        "reviews, 'Review of a won Expert game, 100 games', 200, 200",
        "fills, 'Endless fill of 10,201 cells, 1,000 boards', 5, 16"
    })
    void heavyRules(String work, String what, int median, int slowest) {
        both(
                what,
                "≤ " + median + " / " + slowest + " ms",
                engine -> Result.ofSpread(timesOf(work, engine), median, slowest));
    }

    @Test
    void guesses() {
        noteBoth("The guesses alone, of 300 Expert games", engine -> Figure.spread(timesOf("guesses", engine)));
    }

    private List<Double> timesOf(String work, String engine) {
        return Stream.of(ProbePage.ask(browser, host, engine, "time", work).split(" "))
                .map(Double::valueOf)
                .toList();
    }

    /** Each frame of the page has an empty one just before it, which shows what the machine and the clock add. */
    private Result besideEmptyFrames(List<Number> millis) {
        return Result.ofSpread(millis, 4, 4)
                .with("empty: " + Figure.spread(browser.<List<Number>>js("return emptyTimes")));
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
    @CsvSource({"blocks/?mode=zen, #start", "mines/?level=expert, #board tr:nth-child(5) td:nth-child(5)"})
    void inputToPaint(String page, String first) {
        both(
                "Key to painted frame: " + page.substring(0, page.indexOf('?')),
                "the next frame: ≤ 17 / 33 ms",
                engine -> {
                    open(page + "&engine=" + engine).click(first).js("""
                    window.delays = [];
                    addEventListener('keydown', event => nextFrame().then(() => setTimeout(() => delays.push(performance.now() - event.timeStamp))))""");
                    for (int key = 0; key < 200; key++) {
                        browser.press(key % 2 == 0 ? "f" : "x").await("delays.length > " + key);
                    }
                    return Result.ofSpread(browser.<List<Number>>js("return delays"), 17, 33);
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
                    })()"""))
                    .with("fixed arithmetic: " + Figure.spread(browser.<List<Number>>js("return fixedTimes")));
        });
    }

    @Test
    void reopeningAWorld() {
        both("Endless, reopening 4,000 → 10 million open cells", "within 2×", engine -> {
            double small = millisToReopen(2, engine);
            double large = millisToReopen(100, engine);
            return Result.of(large <= 2 * small, "%.0f → %.0f ms", small, large);
        });
    }

    private double millisToReopen(int blocksAcross, String engine) {
        storeWorld(blocksAcross);
        return medianOf(
                7,
                () -> open("endless/?x=0&y=0&engine=" + engine)
                        .awaitState("local")
                        .number("readyAt"));
    }

    private static double medianOf(int runs, Supplier<Double> measure) {
        return Figure.percentile(Stream.generate(measure).limit(runs).toList(), 50);
    }

    @Test
    void openingTheRecords() {
        both("Records, 1,000 → 10,000 results", "within 10×", engine -> {
            double few = millisToOpenRecords(1000, engine);
            double many = millisToOpenRecords(10_000, engine);
            return Result.of(many <= 10 * few, "%.0f → %.0f ms, %.1f MB", few, many, browser.heapKilobytes() / 1024);
        });
    }

    private double millisToOpenRecords(int results, String engine) {
        open("mines/?engine=" + engine)
                .js(
                        "localStorage['masume.mines.results'] = '1' + '\\n9x9-10,200000000,1,12345,20,25'.repeat(arguments[0])",
                        results);
        return medianOf(5, () -> browser.number("""
                (() => {
                  const start = performance.now();
                  document.querySelector('[data-opens=records]').click();
                  document.body.offsetHeight;
                  return performance.now() - start;
                })()"""));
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
            double drift = Math.abs(lap - 107_000);
            return Result.of(drift < 50, "%.0f ms", drift);
        });
    }
}
