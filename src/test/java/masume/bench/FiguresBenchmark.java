package masume.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import masume.testing.Articles;
import masume.testing.InChromium;
import masume.testing.StaticHost;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How soon an article's figures are on the screen, once their script has arrived. */
class FiguresBenchmark extends InChromium {
    private static final int RUNS = 15;

    /** A task after the frame in which the last was drawn. */
    private static final String WATCH = """
            <script>requestAnimationFrame(function check() {
              if (%s.filter(Boolean).length < %d) return requestAnimationFrame(check);
              setTimeout(() => window.took = performance.now() - performance.getEntriesByName(new URL('figures.js', location))[0].responseEnd);
            });</script>""";

    @ParameterizedTest
    @ValueSource(ints = {1, 30})
    void figures(int count) throws IOException {
        var millis = new ArrayList<Double>();
        for (int run = 0; run < RUNS; run++) {
            // Another origin and another tab each time, so that nothing has been compiled before.
            try (var site = new StaticHost()) {
                site.put(
                        "post.html",
                        "<!DOCTYPE html><meta charset=utf-8><script src=embed.js async></script>"
                                + Articles.ofFigures(count) + WATCH.formatted(Articles.WORDS, count));
                browser.driver.get("about:blank");
                browser.newTab();
                browser.driver.get(site.url("post.html"));
                millis.add(
                        browser.number(
                                "new Promise(function check(done) { window.took ? done(took) : setTimeout(check, 300, done); })"));
            }
        }
        double median = Figure.percentile(millis, 50);
        Figure.report(
                count + " figures, from their script's arrival to the screen",
                "≤ 100 ms",
                Result.of(median <= 100, "%.0f ms; the slowest of %d, %.0f ms", median, RUNS, Collections.max(millis)));
    }
}
