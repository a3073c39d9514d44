package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.Finger;
import masume.testing.PageScript;
import masume.testing.Pages;

public final class LearnScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#examples button")
                .awaitState("asking")
                .click(Pages.cell(2, 0))
                .awaitState("right");
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('to-menu').click()");
    }

    @Override
    public String widestQuery() {
        return "#text=" + "%3F".repeat(30);
    }

    @Override
    public String auditedQuery() {
        return "#edit";
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url);
        finger.tap("#examples button:nth-child(3)").awaitState("asking");
        findAll(
                browser,
                finger,
                PuzzleText.read(URLDecoder.decode(
                        browser.driver.getCurrentUrl().replaceFirst(".*=", ""), StandardCharsets.UTF_8)));
        browser.open(url + "#edit").type("#source", ("?".repeat(14) + "\n").repeat(3));
        for (int x = 0; x < 14; x++) {
            finger.tapCell(Pages.cell(x, 2));
            String row = "1".repeat(x + 1) + "?".repeat(13 - x);
            Eventually.passes(() -> assertThat(browser.<String>js("return source.value.replaceAll(' ', '')"))
                    .endsWith("?\n" + row));
        }
    }

    /** Answers the puzzle in sight, which asks for every certain cell. */
    public static void findAll(Browser browser, Finger finger, Puzzle puzzle) {
        int found = 0;
        var judge = new Judge(puzzle);
        judge.finish();
        for (int cell :
                IntStream.of(puzzle.grid().cells()).filter(judge::isAnswer).toArray()) {
            finger.tap("label:has([name=says][value=" + (judge.chance(cell) == 1 ? "mine" : "safe") + "])");
            finger.tapCell(Pages.cell(puzzle.grid().x(cell), puzzle.grid().y(cell)));
            browser.awaitText("#facts", ++found + " of");
        }
        browser.awaitState("right");
    }
}
