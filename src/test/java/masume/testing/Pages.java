package masume.testing;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import masume.mines.Round;
import masume.mines.files.BoardFiles;
import masume.publish.PageList;
import masume.publish.SitePage;

/** What several tests know of the pages. */
public final class Pages {
    public static final PageList LIST = PageList.read(Path.of("webapp"));

    /** Flags or opens every cell that the hint has marked. */
    public static final String FOLLOW_HINT = """
            const type = document.querySelector('[data-hint=mine]') ? 'contextmenu' : 'click';
            document.querySelectorAll('td.hide[data-hint]').forEach(it => it.dispatchEvent(new MouseEvent(type, {bubbles: true})));
            """;

    /** For {@code @MethodSource}: a test runs once for each page that can be played. */
    public static final String PLAYABLE = "masume.testing.Pages#playable";

    /** For {@code @MethodSource}: a test runs once for each piece. */
    public static final String PIECES = "masume.testing.Pages#pieces";

    private Pages() {}

    public static List<String> playable() {
        return names(SitePage::belongsToPiece);
    }

    public static List<String> pieces() {
        return LIST.pieces();
    }

    public static SitePage named(String name) {
        return Stream.of(LIST.all(), LIST.scripts(), LIST.patterns())
                .flatMap(List::stream)
                .filter(page -> page.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static List<String> names(Predicate<SitePage> condition) {
        return LIST.where(condition).stream().map(SitePage::name).toList();
    }

    /** The address of every page that runs, with the query that its script asks for. */
    public static List<String> addresses(Function<PageScript, String> query, String language) {
        return LIST.where(SitePage::hasCode).stream()
                .map(page -> page.address() + "?lang=" + language
                        + (page.belongsToPiece() ? "&" + query.apply(script(page.name())) : ""))
                .toList();
    }

    public static String cell(int x, int y) {
        return "#board tr:nth-child(" + (y + 2) + ") td:nth-child(" + (x + 2) + ")";
    }

    /** A fragment that opens this exact Minesweeper board, its rows between slashes. */
    public static String board(String rows) {
        return "#board="
                + Round.fixed(BoardFiles.readText(rows.replace('/', '\n')), Round.NO_START)
                        .encode(0);
    }

    /** Plays a page for a moment, by keys and clicks, and checks that it answers. */
    public static void play(Browser browser, String page) {
        script(page).play(browser);
    }

    public static PageScript script(String page) {
        String name =
                "masume.pages.scripts." + page.substring(0, 1).toUpperCase(Locale.ROOT) + page.substring(1) + "Script";
        try {
            return Class.forName(name)
                    .asSubclass(PageScript.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(
                    "To play the page " + page + ", the tests need a public class " + name
                            + " that implements PageScript",
                    e);
        }
    }

    /** Loads a page. A film is stopped first: in WebKit, a frame that it writes can cancel the navigation. */
    public static void go(Browser browser, String url) {
        browser.js("dispatchEvent(new Event('blur'))");
        browser.driver.get(url);
        browser.await("document.readyState === 'complete' && location.pathname === '"
                + URI.create(url).getRawPath() + "'");
    }

    /** Adds a style sheet to the open page. */
    public static void restyle(Browser browser, String css) {
        browser.js("document.head.appendChild(document.createElement('style')).textContent = arguments[0]", css);
    }
}
