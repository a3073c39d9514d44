package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import masume.core.Rng;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.endless.presenter.Seeded;
import masume.endless.protocol.Place;
import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.Finger;
import masume.testing.PageScript;
import masume.testing.Pages;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

public final class EndlessScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.await("/local|online/.test(document.body.dataset.state)");
        browser.click("#tutored");
        Eventually.passes(() -> assertThat(browser.press(Keys.ARROW_RIGHT, "f").text("#announcer"))
                .startsWith("flag"));
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('tutorial').hidden = false");
    }

    @Override
    public void pose(Browser browser, String url) {
        browser.open(url + "?seed=b&embed=1&x=0&y=0&lang=en")
                .awaitState("local")
                .click("#tutored");
        Pages.restyle(browser, ".status, .whereabouts, .corner button { display: none } #board { outline: 0 }");
        browser.frames(20);
        int seed = Rng.seedOf("b");
        for (int i = 0; i < 35 * 17; i++) {
            int x = i % 35 - 17;
            int y = i / 35 - 8;
            boolean mine = Math.max(Math.abs(x), Math.abs(y)) > 2
                    && Mines.seeded(seed).isMine(x, y, new Terrain(seed, 0).chance(x, y));
            if (Math.hypot((x + 4) / 2.0, y + 2 * Math.sin(x / 3.0)) < 6) {
                Actions pointer = browser.actions().moveToLocation(600 + 32 * x, 315 + 32 * y);
                (mine ? pointer.contextClick() : pointer.click()).perform();
            }
        }
        browser.frames(60);
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url + "?seed=a&x=0&y=0").awaitState("local");
        finger.tap("#tutored");
        var aim = new Random(1);
        int[] middle = browser.middle("#board");
        List<Place> patch = Seeded.safeIn(0, 0);
        // A whole patch, a quarter at a time, each in the middle of the view.
        for (int quarter = 0; quarter < 4; quarter++) {
            int left = quarter % 2 * 4;
            int top = quarter / 2 * 4;
            browser.open(url + "?seed=a&x=" + (left + 2) + "&y=" + (top + 2)).awaitState("local");
            for (Place cell : patch.stream()
                    .filter(it -> it.x() / 4 == left / 4 && it.y() / 4 == top / 4)
                    .toList()) {
                int right = cell.x() - left - 2;
                int down = cell.y() - top - 2;
                finger.tap(
                        middle[0] + 32 * right + 26 * (aim.nextDouble() - 0.5),
                        middle[1] + 32 * down + 26 * (aim.nextDouble() - 0.5));
                Eventually.passes(() -> assertThat(look(browser, right, down)).isNotIn("covered", "flag", "mine"));
            }
        }
        browser.awaitText("#goal", "1/");
    }
    /** What the canvas shows so many cells right of and below its middle, told by its colours. */
    public static String look(Browser browser, int right, int down) {
        return browser.js("""
                const canvas = document.getElementById('board'), cell = 32 * devicePixelRatio;
                const pixels = canvas.getContext('2d').getImageData(canvas.width / 2 + (arguments[0] - 0.35) * cell, canvas.height / 2 + (arguments[1] - 0.35) * cell, 0.7 * cell, 0.7 * cell).data;
                const has = name => {
                  const colour = getComputedStyle(canvas).getPropertyValue(name).match(/\\w\\w/g).map(part => parseInt(part, 16));
                  return pixels.some((_, i) => i % 4 === 0 && colour.every((value, k) => pixels[i + k] === value));
                };
                return has('--blast') ? 'mine' : has('--flag') || has('--player-2') ? 'flag' : has('--ground') ? 'open' : has('--cover') ? 'covered' : '';
                """, right, down);
    }
}
