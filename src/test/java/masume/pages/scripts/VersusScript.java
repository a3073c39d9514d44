package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.Finger;
import masume.testing.PageScript;
import org.openqa.selenium.Keys;

public final class VersusScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#start")
                .awaitState("playing")
                .press(Keys.ARROW_LEFT, Keys.ARROW_UP)
                .dropPiecesUntilOver();
    }

    @Override
    public void recover(Browser browser) {
        browser.js("['reset-keys', 'menu'].forEach(id => document.getElementById(id).click())");
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url + "?seed=1");
        finger.tap("label:has([value='2'])").awaitText("#note", "Nearly a piece");
        for (int round = 0; round < 2; round++) {
            finger.tap("#start").awaitState("playing");
            BlocksScript.steerToTheEnd(browser, finger);
        }
        browser.awaitText("#headline", "You lose the match");
        finger.tap("#menu").awaitState("ready");
        finger.tap("#show-records").awaitText("#tally", "No match");
        finger.tap("#last-match").awaitText("#headline", "You lose the match");
    }
}
