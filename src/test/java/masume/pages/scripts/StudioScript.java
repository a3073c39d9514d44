package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.PageScript;

public final class StudioScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.type("#source", "one\ntwo").awaitText("#status", "2");
        browser.awaitText("#bar", "two");
    }
}
