package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.PageScript;
import org.openqa.selenium.Keys;

public final class VersusScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#start").awaitState("playing").press(Keys.ARROW_LEFT, Keys.ARROW_UP, " ".repeat(30));
        browser.awaitState("over");
    }

    @Override
    public void recover(Browser browser) {
        browser.js("['reset-keys', 'menu'].forEach(id => document.getElementById(id).click())");
    }
}
