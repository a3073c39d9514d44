package masume.publish;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** What a first visit loads before it can be played, gzipped. */
final class PageWeights {
    static final int LIMIT_KILOBYTES = 200;

    private PageWeights() {}

    record Weight(String page, int wasmBytes, int jsBytes) {}

    static List<Weight> of(Site site) {
        var weights = new ArrayList<Weight>();
        for (SitePage page : site.pages().where(SitePage::hasCode)) {
            int shared = gzip(site.file(page.path())).length;
            int wasm = gzip(site.code(page.module() + ".wasm")).length + gzip(site.code(TeaVm.RUNTIME)).length;
            int js = gzip(site.code(page.module() + ".js")).length;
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

    static byte[] gzip(byte[] content) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
