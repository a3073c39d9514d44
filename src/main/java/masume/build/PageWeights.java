package masume.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import masume.publish.Kit;
import masume.publish.Site;
import masume.publish.SiteFolder;
import masume.publish.SitePage;

/** What a first visit loads before it can be played, gzipped. */
final class PageWeights {
    static final int LIMIT_KILOBYTES = 210;

    private PageWeights() {}

    record Weight(String page, int wasmBytes, int jsBytes) {}

    static List<Weight> of(Site site) {
        var weights = new ArrayList<Weight>();
        for (SitePage page : site.pages().where(SitePage::hasCode)) {
            int shared = SiteFolder.gzip(site.file(page.path())).length;
            int wasm = SiteFolder.gzip(site.file(site.pathOfCode(page.module() + ".wasm"))).length
                    + SiteFolder.gzip(site.file(site.pathOfCode(Kit.RUNTIME))).length;
            int js = SiteFolder.gzip(site.file(site.pathOfCode(page.module() + ".js"))).length;
            weights.add(new Weight(page.name(), shared + wasm, shared + js));
        }
        return weights;
    }

    static String table(List<Weight> weights) {
        var table = new StringBuilder("| Page    | Wasm KB | JS KB |\n|---------|--------:|------:|\n");
        for (Weight weight : weights) {
            table.append(String.format(
                    Locale.ROOT,
                    "| %-7s | %7.1f | %5.1f |\n",
                    weight.page(),
                    weight.wasmBytes() / 1024.0,
                    weight.jsBytes() / 1024.0));
        }
        return table.toString();
    }

    static void check(List<Weight> weights) {
        for (Weight weight : weights) {
            if (Math.max(weight.wasmBytes(), weight.jsBytes()) > LIMIT_KILOBYTES * 1024) {
                throw new IllegalStateException("The page " + weight.page() + " weighs over " + LIMIT_KILOBYTES
                        + " KB. Move a job that few visits need to a page of its own.");
            }
        }
    }
}
