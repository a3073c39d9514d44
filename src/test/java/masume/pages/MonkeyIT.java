package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Thousands of seeded random keys, clicks, touches, resizes and tab switches. */
class MonkeyIT extends InChromium {
    private static final String KEYS = "prcfhuz+- " + Keys.ARROW_LEFT + Keys.ARROW_RIGHT + Keys.ARROW_UP
            + Keys.ARROW_DOWN + Keys.ENTER + Keys.ESCAPE + Keys.F2;

    /** A round is about 180 events. */
    private static final int ROUNDS = Integer.getInteger("monkey.rounds", 6);

    private final Random random = new Random(1);

    private void batter(int rounds) {
        String tab = browser.driver.getWindowHandle();
        for (int round = 0; round < rounds; round++) {
            int width = 360 + random.nextInt(700);
            int height = 360 + random.nextInt(400);
            browser.resize(width, height, false);
            for (int i = 0; i < 10; i++) {
                Actions pointer =
                        browser.actions().moveToLocation(width / 4 + random.nextInt(width / 2), random.nextInt(height));
                (random.nextInt(4) == 0 ? pointer.contextClick() : pointer.click()).perform();
                browser.press(random.ints(16, 0, KEYS.length())
                        .mapToObj(k -> "" + KEYS.charAt(k))
                        .collect(Collectors.joining()));
            }
            browser.resize(width, height, true);
            for (int i = 0; i < 3; i++) {
                int x = random.nextInt(width);
                browser.touch("Start", x, random.nextInt(height));
                browser.touch(
                        i == 1 ? "Start" : "Move",
                        x,
                        random.nextInt(height),
                        random.nextInt(width),
                        random.nextInt(height));
                browser.touch(i == 0 ? "Cancel" : "End");
            }
            if (round % 4 == 0) {
                browser.newTab();
                browser.driver.close();
                browser.to(tab);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(Pages.PLAYABLE)
    void nothingThrowsSticksOrLeaks(String piece) {
        // The monkey stays on the page, and opens no file chooser.
        browser.beforeEachPage(
                "addEventListener('click', event => event.target.closest('a, [data-leads], #today-next, [type=file], [data-switches-language]') && (event.preventDefault(), event.stopPropagation()), true)");
        open(piece + "/?seed=1&history=keep&lang=en");
        batter(ROUNDS / 3);
        double before = browser.heapKilobytes();
        batter(ROUNDS - ROUNDS / 3);
        assertThat(browser.count("#fatal:not([hidden])")).isZero();
        assertThat(browser.heapKilobytes() - before).isLessThan(2000);

        browser.resize(1280, 800, false);
        browser.js(
                "document.querySelectorAll('dialog').forEach(it => it.close()); document.querySelectorAll('.notice').forEach(it => it.remove())");
        Pages.script(piece).recover(browser);
        Pages.play(browser, piece);
    }
}
