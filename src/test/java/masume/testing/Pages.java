package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import masume.mines.BoardFiles;
import masume.mines.Round;
import org.openqa.selenium.Keys;

/** What several tests know of the pages. */
public final class Pages {
    /** Flags or opens every cell that the hint has marked. */
    public static final String FOLLOW_HINT = """
            const type = document.querySelector('[data-hint=mine]') ? 'contextmenu' : 'click';
            document.querySelectorAll('td.hide[data-hint]').forEach(it => it.dispatchEvent(new MouseEvent(type, {bubbles: true})));
            """;

    private Pages() {}

    public static String cell(int x, int y) {
        return "#board tr:nth-child(" + (y + 2) + ") td:nth-child(" + (x + 2) + ")";
    }

    /** A fragment that opens this exact Minesweeper board, its rows between slashes. */
    public static String board(String rows) {
        return "#board="
                + Round.fixed(BoardFiles.readText(rows.replace('/', '\n')), Round.NO_START)
                        .encode(0);
    }

    /** Plays a piece for a moment, by keys and clicks, and checks that it answers. */
    public static void play(Browser browser, String piece) {
        switch (piece) {
            case "blocks" -> {
                browser.click("#start").awaitState("playing").press(Keys.ARROW_LEFT, Keys.ARROW_UP, " ".repeat(30));
                browser.awaitState("over");
            }
            case "mines" -> {
                browser.click(cell(4, 4));
                Eventually.until("a cell is open", () -> browser.count("td.open") > 0);
            }
            case "endless" -> {
                browser.await("/local|online/.test(document.body.dataset.state)");
                browser.click("#tutored");
                Eventually.passes(
                        () -> assertThat(browser.press(Keys.ARROW_RIGHT, "f").text("#announcer"))
                                .startsWith("flag"));
            }
            default -> {
                String first = browser.text("#bar");
                Eventually.passes(() -> assertThat(browser.text("#bar")).isNotEqualTo(first));
            }
        }
    }
}
