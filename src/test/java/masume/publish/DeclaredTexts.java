package masume.publish;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import masume.page.works.StockWork;
import masume.testing.Pages;

/** Gives a test the very texts that a page's code has, so that using any other fails there too. */
public final class DeclaredTexts {
    private DeclaredTexts() {}

    private static final Catalog ALL = read();

    private static Catalog read() {
        try {
            return StockTexts.catalogOf(Path.of("webapp"), true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With those of the site's own works. */
    public static Catalog all() {
        return ALL;
    }

    /** By key, for a page that {@code webapp/pages.yml} names. */
    public static Map<String, String> english(String page) {
        return ALL.declaredBy(Pages.named(page)).entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, text -> text.getValue().en()));
    }

    /** The site's own works that a page plays. */
    public static List<StockWork> stock(String page) {
        return StockWork.all("stock." + page + ".", ALL::inEnglish);
    }

    public static StockWork stock(String page, String name) {
        return stock(page).stream()
                .filter(work -> work.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
