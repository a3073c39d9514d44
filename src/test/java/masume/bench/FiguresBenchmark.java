package masume.bench;

import java.io.IOException;
import java.util.ArrayList;
import masume.testing.Articles;
import masume.testing.InChromium;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;

/** How soon an article's figures are on the screen, once their script has arrived. */
class FiguresBenchmark extends InChromium {
    private static final int RUNS = 15;

    /** A task after the frame in which the last was drawn. */
    private static final String WATCH = """
            <script>requestAnimationFrame(function check() {
              if (%s.filter(Boolean).length < %d) return requestAnimationFrame(check);
              setTimeout(() => window.took = performance.now() - performance.getEntriesByName(new URL('figures.js', location))[0].responseEnd);
            });</script>""";

    @Test
    void thirty() throws IOException {
        double median = median(Articles.ofFigures(30), 30);
        Figure.report(
                "30 figures, from their script's arrival to the screen",
                "≤ 100 ms",
                Result.of(median <= 100, "%.0f ms", median));
    }

    @Test
    void one() throws IOException {
        Figure.note("One figure", Figure.format("%.0f ms", median(Articles.ofFigures(1), 1)));
        String largest = Articles.fence("masume-mines", ("12345678F?".repeat(10) + "/").repeat(100));
        Figure.note("A figure of 100×100 cells", Figure.format("%.0f ms", median(largest, 1)));
    }

    private static double median(String article, int count) {
        var millis = new ArrayList<Double>();
        for (int run = 0; run < RUNS; run++) {
            // Another origin and another tab each time, so that nothing has been compiled before.
            try (var site = new StaticHost()) {
                site.put(
                        "post.html",
                        "<!DOCTYPE html><meta charset=utf-8><script src=embed.js async></script>" + article
                                + WATCH.formatted(Articles.WORDS, count));
                browser.newTab();
                browser.driver.get(site.url("post.html"));
                millis.add(
                        browser.number(
                                "new Promise(function check(done) { window.took ? done(took) : setTimeout(check, 300, done); })"));
                browser.driver.get("about:blank");
            }
        }
        return Figure.percentile(millis, 50);
    }
}
