package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.Finger;
import masume.testing.PageScript;
import org.openqa.selenium.Keys;

public final class DrillScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("[data-part=first-tsd]").awaitState("ready");
        browser.press("x", Keys.ARROW_DOWN.toString().repeat(21), "x", " ").awaitState("solved");
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('to-menu').click()");
    }

    @Override
    public String widestQuery() {
        return "#drill=whole";
    }

    @Override
    public String auditedQuery() {
        return "#edit";
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url);
        finger.tap("#make").awaitState("editing");
        finger.tap("#clear-field");
        finger.tap("label:has([value=pc])");
        var row = new StringBuilder("..........");
        var aim = new Random(1);
        for (int x : new int[] {0, 1, 2, 9, 8, 7}) {
            List<Number> box = browser.js(
                    "scrollTo(0, 0); const box = board.getBoundingClientRect(); return [box.x, box.bottom, box.width / 10]");
            double cell = box.get(2).doubleValue();
            assertThat(cell).isGreaterThanOrEqualTo(28);
            finger.tap(
                    box.get(0).doubleValue() + cell * (x + 0.05 + 0.9 * aim.nextDouble()),
                    box.get(1).doubleValue() - cell * (0.05 + 0.9 * aim.nextDouble()));
            row.setCharAt(x, 'X');
            Eventually.passes(
                    () -> assertThat(browser.<String>js("return source.value")).endsWith("\nhold: \n" + row));
        }
        browser.open(url + "#drill=first-tsd").awaitState("ready");
        finger.tap("[data-action=turn-right]");
        for (int fall = 0; fall < 21; fall++) {
            finger.tap("[data-action=soft-drop]");
        }
        finger.tap("[data-action=turn-right]");
        finger.tap("[data-action=hard-drop]").awaitState("solved");
        finger.tap("#next-drill").awaitState("ready");
    }
}
