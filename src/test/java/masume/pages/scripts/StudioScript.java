package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.PageScript;
import org.openqa.selenium.Keys;

public final class StudioScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.type("#source", "one" + Keys.ENTER + "two").awaitText("#status", "2");
        browser.awaitText("#bar", "two");
    }
}
