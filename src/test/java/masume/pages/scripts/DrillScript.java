package masume.pages.scripts;

import masume.testing.Browser;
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
}
