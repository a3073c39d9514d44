package masume.bench;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.about.presenter.BackupPresenter;
import masume.blocks.Command;
import masume.blocks.Goal;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.Fumen;
import masume.blocks.play.Players;
import masume.core.Backup;
import masume.core.Backups;
import masume.core.Rng;
import masume.endless.Block;
import masume.film.script.PackedScript;
import masume.mines.Layout;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.files.Recordings;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.testing.Browser;
import masume.testing.InChromium;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The longest task that the largest link, replay, board and backup cause. Chromium reports none under 50 ms. */
class FreezeBenchmark extends InChromium {
    private static final int LONGEST_TASK_MILLIS = 200;
    private static final int HOUR = 3_600_000;
    private static final Size LARGEST = new Size(100, 100, 2000);

    private int runs = Integer.getInteger("runs", 3);

    @BeforeEach
    void watch() {
        browser.beforeEachPage(
                "window.longest = 0; new PerformanceObserver(list => list.getEntries().forEach(it => longest = Math.max(longest, it.duration))).observe({type: 'longtask'})");
        browser.resize(1920, 1080, false);
    }

    /** The median of the runs, each on a new origin. */
    private void measure(String what, int limit, ToDoubleFunction<String> run) {
        Figure.report(
                what,
                "< " + limit + " ms",
                Stream.of("wasm", "js")
                        .map(engine -> {
                            double millis = Figure.percentile(
                                    Stream.generate(() -> {
                                                host.close();
                                                host = new StaticHost();
                                                host.files.remove("/repo/sw.js");
                                                return run.applyAsDouble("?engine=" + engine);
                                            })
                                            .limit(runs)
                                            .toList(),
                                    50);
                            return Result.of(millis < limit, millis == 0 ? "< 50 ms" : "%.0f ms", millis);
                        })
                        .toArray(Result[]::new));
    }

    private void longestTask(String what, Consumer<String> visit) {
        measure("Longest task: " + what, LONGEST_TASK_MILLIS, query -> {
            visit.accept(query);
            browser.frames(90);
            return browser.number("longest");
        });
    }

    private void forgetTasks() {
        browser.frames(90);
        browser.js("longest = 0");
    }

    private static Command[] withOneDropIn(int steps) {
        var random = new Random(1);
        return IntStream.range(0, 100 * steps)
                .mapToObj(i -> i % steps == 0 ? Command.HARD_DROP : Command.values()[random.nextInt(2)])
                .toArray(Command[]::new);
    }

    @Test
    void blocksReplays() {
        String link = Players.machine(4_000_000, Goal.LONGEST_MILLIS, Command.HARD_DROP, Command.LEFT)
                .encode();
        runs = 1;
        longestTask(
                "a blocks replay of 12 hours and 2 million drops, in " + link.length() + " characters",
                query -> awaitReplay(open("blocks/" + query + "#replay=" + link)));
    }

    /** Opening may take longer than a test is given. */
    private static Browser awaitReplay(Browser page) {
        page.js(
                "return new Promise(function check(done) { document.body.dataset.state === 'replay' ? done() : setTimeout(check, 200, done); })");
        return page;
    }

    @Test
    void seeking() {
        var hours = Map.of(
                "a clumsy player's hour",
                Players.clumsy(new Setup(Mode.ZEN, 1, 1), HOUR).replay(),
                "an hour of 4 million steps",
                Players.machine(4_000_000, HOUR, withOneDropIn(23)));
        new TreeMap<>(hours)
                .forEach((what, replay) -> measure(
                        "Slowest of 100 seeks: " + what,
                        50,
                        query -> awaitReplay(open("blocks/" + query + "#replay=" + replay.encode()))
                                .click("#replay-play")
                                .number("""
                (async () => {
                  const bar = document.getElementById('replay-seek'), frame = () => new Promise(done => requestAnimationFrame(() => done(performance.now())));
                  let slowest = 0;
                  for (let seek = 1; seek <= 100; seek++) {
                    const before = frame();
                    bar.value = bar.max * (seek * 0.618034 % 1);
                    bar.dispatchEvent(new Event('input'));
                    const after = frame();
                    slowest = Math.max(slowest, await after - await before);
                  }
                  return slowest;
                })()""")));
    }

    @Test
    void authorsTexts() {
        String puzzle =
                PuzzleText.write(new Puzzle("", Ask.SAFE, 2000, 100, ("?".repeat(100) + "?1??".repeat(25)).repeat(50)));
        longestTask(
                "a 100×100 puzzle, and a wrong answer",
                query -> follow("learn/" + query, "text=" + URLEncoder.encode(puzzle, StandardCharsets.UTF_8))
                        .awaitState("asking")
                        .click(Pages.cell(0, 0))
                        .awaitState("wrong"));
        longestTask(
                "a fumen of 5,000 pages on a high field",
                query -> follow(
                                "drill/" + query,
                                "fumen=" + Fumen.write(DrillText.read("IOTSZJLXI.\n".repeat(20)))
                                        + "vhAAgH".repeat(4999))
                        .awaitState("ready"));
        String film = "map: " + "🌊".repeat(60) + "\nscene: 600s 12fps" + "\n🐟 from 0 to 59".repeat(60);
        longestTask(
                "a film of 7,200 frames and 60 sprites, in the studio",
                query -> follow("studio/" + query, "film=" + PackedScript.pack(film))
                        .awaitText("#status", "600"));
    }

    /** In a page that is open already, so that reading the text is a task of its own. */
    private Browser follow(String page, String fragment) {
        open(page).js("location.hash = arguments[0]", fragment);
        return browser;
    }

    @Test
    void minesReplay() {
        Layout layout = Layout.random(LARGEST, LARGEST.grid().cell(0, 0), true, new Rng(1));
        Round round = Round.fixed(layout, Round.NO_START);
        int[] cells = IntStream.of(layout.grid().cells())
                .filter(cell -> !layout.isMine(cell))
                .toArray();
        for (int move = 0; move < 200_000; move++) {
            round.game()
                    .apply(new Move(
                            move % 25 == 0 || move == 199_999 ? Move.Kind.OPEN : Move.Kind.CHORD,
                            cells[move == 199_999 ? cells.length - 1 : Math.min(move / 25, cells.length - 2)],
                            200 * move));
        }
        longestTask("a 100×100 Minesweeper replay of " + round.game().clicks() + " moves, and seeking in it", query -> {
            open("mines/" + query + "#replay=" + round.encode(0))
                    .click("#replay-play")
                    .press("9")
                    .frames(60);
            browser.press("1");
        });
    }

    @Test
    void largestBoard() {
        longestTask("opening a 100×100 board", query -> open("mines/" + query + "&width=100&height=100&mines=1"));
        longestTask("a click that opens all of it", query -> {
            open("mines/" + query + "&width=100&height=100&mines=1");
            forgetTasks();
            browser.click(Pages.cell(9, 9));
        });
        longestTask("odds and a hint on it, and five clicks", query -> {
            open("mines/" + query + "&width=100&height=100&mines=2000&seed=1");
            forgetTasks();
            browser.click(Pages.cell(9, 9));
            forgetTasks();
            browser.clickUnderMore("#odds");
            for (int click = 0; click < 5; click++) {
                browser.click("#hint").click("#hint").await("document.querySelector('td.hide[data-hint]')");
                browser.js(Pages.FOLLOW_HINT);
                browser.frames(30);
            }
        });
    }

    @Test
    void largestGrid(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("grid.txt"), ("||:bomb:||" + " ||:white_large_square:||".repeat(99) + "\n").repeat(100));
        longestTask("importing a grid of " + Files.size(file) / 1024 + " KB", query -> {
            open("mines/" + query)
                    .clickUnderMore("[data-opens=files]")
                    .find("#import")
                    .sendKeys(file.toString());
            browser.awaitText("#board-name", "100×100");
        });
    }

    @Test
    void largestReplayFile(@TempDir Path folder) throws IOException {
        String game = new String(Recordings.samples().get("RAWVF"), StandardCharsets.UTF_8);
        Path file = Files.writeString(
                folder.resolve("game.rawvf"), game.replace("Events:\n", "0.000 mv 1 1 (3 3)\n".repeat(440_000)));
        longestTask("importing a RAWVF replay of " + Files.size(file) / 1024 + " KB", query -> {
            open("learn/" + query).find("#import").sendKeys(file.toString());
            browser.awaitState("review");
        });
    }

    @Test
    void replayWithMostClicks(@TempDir Path folder) throws IOException {
        String clicks = IntStream.range(0, 49_999)
                .mapToObj(click -> "%1$d.0 lc 2 1 (24 8)\n%1$d.1 lr 2 1 (24 8)\n".formatted(click))
                .collect(Collectors.joining());
        Path file = Files.writeString(
                folder.resolve("game.rawvf"), "Width: 3\nHeight: 1\nBoard:\n*00\n" + clicks + "50000.0 lr (40 8)\n");
        longestTask("importing a RAWVF replay of 50,000 clicks, and its review", query -> {
            open("learn/" + query).find("#import").sendKeys(file.toString());
            browser.awaitState("review");
        });
    }

    /** Clicks on safe cells in a random order, or on every other cell, which leaves the most layouts to count. */
    private static Round scattered(int mines, boolean spaced) {
        var size = new Size(100, 100, mines);
        Layout layout = Layout.random(size, size.grid().cell(0, 0), false, new Rng(2));
        int[] cells = IntStream.of(layout.grid().cells())
                .filter(cell -> !layout.isMine(cell)
                        && !(spaced && layout.grid().x(cell) % 2 + layout.grid().y(cell) % 2 < 2))
                .toArray();
        new Rng(3).shuffle(cells);
        Round round = Round.fixed(layout, Round.NO_START);
        for (int move = 0; move < cells.length - 1; move++) {
            round.game().apply(new Move(Move.Kind.OPEN, cells[move], 300 * move));
        }
        return round;
    }

    @ParameterizedTest
    @CsvSource({"2000, false", "3500, false", "3500, true"})
    void reviewOfScatteredClicks(int mines, boolean spaced) {
        Round round = scattered(mines, spaced);
        var seconds = new ArrayList<Result>();
        var megabytes = new ArrayList<Result>();
        runs = 1;
        String what = "a review of " + round.game().clicks() + (spaced ? " spaced" : " scattered") + " clicks among "
                + mines + " mines";
        longestTask(what, query -> {
            long start = System.nanoTime();
            follow("learn/" + query, "review=" + round.encode(0));
            double peak = 0;
            while (!"review".equals(browser.state())) {
                peak = Math.max(peak, browser.heapMegabytesWithGarbage());
                browser.frames(3);
            }
            double taken = (System.nanoTime() - start) / 1e9;
            seconds.add(Result.of(taken < 20, "%.1f s, " + browser.text("#next-unjudged b") + " not judged", taken));
            megabytes.add(Result.of(peak < 200, "%.0f MB", peak));
            browser.click("#next-unjudged").frames(120);
        });
        Figure.report("Time of " + what, "< 20 s", seconds.toArray(Result[]::new));
        Figure.report("Largest heap of " + what, "< 200 MB", megabytes.toArray(Result[]::new));
    }

    @Test
    void makingAPuzzle() {
        Round round = scattered(3500, true);
        longestTask("odds, a hint and Make a puzzle after " + round.game().clicks() + " spaced clicks", query -> {
            open("about/").js("localStorage['masume.mines.game'] = arguments[0]", round.encode(0));
            open("mines/" + query).js("window.open = () => window.opened = true");
            browser.clickUnderMore("#odds").click("#hint").frames(120);
            browser.clickUnderMore("[data-opens=files]")
                    .click("dialog .make-puzzle")
                    .await(
                            "window.opened || document.querySelector('.notice button:not(.close)') && !document.querySelector('progress')");
        });
    }

    @Test
    void largestBackup(@TempDir Path folder) throws IOException {
        var block = new Block();
        block.lay(32);
        var worlds = new TreeMap<String, String>();
        int sheetBytes = block.encode().length() + 28;
        for (int i = 0; i < (BackupPresenter.LARGEST_KILOBYTES - 500) * 768 / sheetBytes; i++) {
            worlds.put("default/block " + i % 300 + " " + i / 300, block.encode());
        }
        var results = Map.of("mines.results", "1" + "\n9x9-10,200000000,1,12345,20,25".repeat(10_000));
        Path file = Files.writeString(folder.resolve("backup.txt"), Backups.encode(new Backup(results, worlds)));
        longestTask("importing a backup of " + (Files.size(file) >> 20) + " MB, and exporting it", query -> {
            open("about/" + query).js("HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }");
            browser.find("#import").sendKeys(file.toString());
            browser.await("document.querySelector('dialog[open]')");
            browser.click("#confirmed").awaitText("#notices", "Imported");
            browser.click("#export").await("window.saved");
        });
    }
}
