package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.Command;
import masume.blocks.Piece;
import masume.blocks.drill.Attempt;
import masume.blocks.solver.DailyDrill;
import masume.core.Day;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.generate.DailyPosition;
import masume.pages.scripts.LearnScript;
import masume.testing.Axe;
import masume.testing.Finger;
import masume.testing.Fixtures;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The wiring of the daily puzzles, of the mistakes that come back, and of what the records say of them. */
class TodayIT extends InChromium {
    private static final String MONDAY = "2026-12-21";

    private void assertFitsAndPassesAxe(String selector) {
        assertThat(browser.number("document.querySelector('" + selector + "').getBoundingClientRect().bottom"))
                .isBetween(1.0, 640.0);
        assertThat(Axe.violations(browser)).isEmpty();
    }

    @Test
    void aPuzzleIsSolvedByFingerAndShared() {
        browser.resize(360, 640, true);
        var finger = new Finger(browser);
        open("learn/#today=" + MONDAY).awaitState("asking");
        finger.tap("#hint").awaitText("#advice", "Look at");
        var daily = new DailyPosition(Day.named(MONDAY));
        daily.finish();
        LearnScript.findAll(browser, finger, Puzzle.of(daily.position(), Ask.ALL));

        browser.awaitText("#today-result", "💡");
        assertFitsAndPassesAxe("#today-next");
        assertThat(browser.sharedLink(() -> finger.tap("#share-result"))).endsWith("learn/#today=" + MONDAY);
        finger.tap("#today-next").awaitState("asking");
        assertThat(browser.text("#occasion")).doesNotContain(MONDAY);
    }

    @Test
    void aDrillIsSolvedByKeysAndMarkedOnTheMenu() {
        browser.resize(360, 640, true);
        open("drill/#today=" + MONDAY).awaitState("ready");
        var daily = new DailyDrill(Day.named(MONDAY));
        daily.finish();
        var attempt = new Attempt(daily.drill(), 0, 0, (event, game) -> {});
        for (Piece place : daily.drill().solution()) {
            if (attempt.game().piece().shape() != place.shape()) {
                press(attempt, Command.HOLD);
            }
            attempt.routeTo(place).stream().skip(1).forEach(step -> {
                do {
                    press(attempt, step.command());
                } while (attempt.game().piece().y() > step.piece().y());
            });
            press(attempt, Command.HARD_DROP);
        }
        browser.awaitState("solved").awaitText("#today-result", "✅");
        assertFitsAndPassesAxe("#today-next");

        browser.click("#to-menu").awaitState("menu");
        browser.js(
                "while (!document.getElementById('week-dates').textContent.includes(arguments[0])) document.getElementById('week-before').click()",
                MONDAY);
        assertThat(browser.count("#days [data-progress=solved]:first-child")).isOne();
    }

    private static void press(Attempt attempt, Command command) {
        attempt.run().apply(command);
        browser.press(
                switch (command) {
                    case LEFT -> Keys.ARROW_LEFT;
                    case RIGHT -> Keys.ARROW_RIGHT;
                    case SOFT_DROP -> Keys.ARROW_DOWN;
                    case TURN_LEFT -> "z";
                    case TURN_RIGHT -> "x";
                    case HOLD -> "c";
                    default -> " ";
                });
    }

    @Test
    void mistakesAreOnTheFrontPageAndInTheRecords() {
        browser.resize(360, 640, true);
        open("").js("Object.assign(localStorage, arguments[0])", Fixtures.entries("today-1.tsv"));
        browser.js("localStorage['masume.blocks.results'] = '1\\nmarathon,5,100,9000,1,9\\nmarathon,9,300,9000,1,9'");
        browser.reload().awaitText("[data-daily=drill]", "3 to review");

        open("blocks/?mode=marathon").click("[data-opens=records]").awaitText(".trend", "300");
        assertFitsAndPassesAxe(".habit a");
        browser.click(".habit a").awaitState("ready");
        assertThat(browser.text("#title")).startsWith("From your game");
        open("learn/").click("#mistakes").awaitState("asking").awaitText("#occasion", "From your game");
    }
}
