package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import masume.core.Rng;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.testing.Browser;
import masume.testing.Eventually;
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
}
