package masume.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.publish.SitePage;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How soon each page takes input, on a first visit over a slow link and on a second visit. */
class LoadingBenchmark extends InChromium {
    private static final int RUNS = 5;
    private static final String WATCH = """
            window.shift = 0;
            new PerformanceObserver(list => list.getEntries().forEach(it => shift += it.value)).observe({type: 'layout-shift', buffered: true});
            new MutationObserver(() => {
              if (document.documentElement.dataset.engine && document.body?.dataset.state !== 'connecting') window.readyAt ||= performance.now();
            }).observe(document, {attributes: true, subtree: true});
            """;

    /** It asks for the code as early as the real page does, and holds that page in a comment. */
    private static final String BARE_PAGE = """
            <!DOCTYPE html><link rel="icon" href="data:,"><script>
            Promise.all([%s].map(file => fetch(file).then(response => response.arrayBuffer())))
              .then(() => document.documentElement.dataset.engine = 'none');
            </script><!-- %s -->""";

    private record Visit(double painted, double playable, double shift) {}

    static List<String> pages() {
        return Pages.LIST.where(SitePage::hasCode).stream().map(SitePage::path).toList();
    }

    @BeforeEach
    void watch() {
        browser.beforeEachPage(WATCH);
        browser.resize(360, 640, true);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void firstVisit(String page) {
        host.files.remove("/repo/sw.js");
        browser.cdp("Network.enable", Map.of());
        browser.cdp("Network.setCacheDisabled", Map.of("cacheDisabled", true));
        browser.cdp(
                "Network.emulateNetworkConditions",
                Map.of("offline", false, "latency", 150, "downloadThroughput", 200_000, "uploadThroughput", 94_000));
        browser.cdp("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
        Figure.report(
                "First visit: " + page,
                "≤ 1.3 times a bare page; layout shift < 0.01",
                besideBarePage(page, "wasm", "wasm", "runtime"),
                besideBarePage(page, "js", "js"));
    }

    /** The two take turns, so that a slow moment of the machine hits both. */
    private Result besideBarePage(String page, String engine, String... files) {
        String markup = host.text(page);
        String root = attribute(markup, "root");
        String code = Stream.of(files)
                .map(file -> "'" + root + attribute(markup, file) + "'")
                .collect(Collectors.joining(","));
        String barePage = page.replace("index", "bare");
        host.put(barePage, BARE_PAGE.formatted(code, markup.replace("-->", "")));
        var real = new ArrayList<Visit>();
        var bare = new ArrayList<Visit>();
        for (int run = 0; run < RUNS; run++) {
            browser.cdp("Storage.clearDataForOrigin", Map.of("origin", host.origin(), "storageTypes", "all"));
            real.add(visit(page + "?engine=" + engine));
            bare.add(visit(barePage));
        }
        double playable = median(real, Visit::playable);
        double fetched = median(bare, Visit::playable);
        double shift = real.stream().mapToDouble(Visit::shift).max().orElseThrow();
        return Result.of(
                playable <= 1.3 * fetched && shift < 0.01,
                "painted %.2f s, playable %.2f s, bare %.2f s, %.2f times, shift %.3f",
                median(real, Visit::painted),
                playable,
                fetched,
                playable / fetched,
                shift);
    }

    private static String attribute(String markup, String name) {
        return Pattern.compile(" data-" + name + "=\"([^\"]*)\"")
                .matcher(markup)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void secondVisit(String page) {
        open(page).await("navigator.serviceWorker.controller");
        Figure.report(
                "Second visit: " + page,
                "≤ 0.3 s",
                Stream.of("wasm", "js")
                        .map(engine -> {
                            double playable = median(
                                    Stream.generate(() -> visit(page + "?engine=" + engine))
                                            .limit(RUNS)
                                            .toList(),
                                    Visit::playable);
                            return Result.of(playable <= 0.3, "%.2f s", playable);
                        })
                        .toArray(Result[]::new));
    }

    /** It comes from an empty page, so that no visit is a reload. */
    private Visit visit(String path) {
        browser.driver.get("about:blank");
        browser.driver.get(host.url(path));
        double playable = browser.number(
                "new Promise(function check(done) { window.readyAt ? done(readyAt) : setTimeout(check, 200, done); })");
        browser.frames(10);
        double painted = browser.number("performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0");
        return new Visit(painted / 1000, playable / 1000, browser.number("shift"));
    }

    private static double median(List<Visit> visits, Function<Visit, Double> figure) {
        return Figure.percentile(visits.stream().map(figure).toList(), 50);
    }
}
