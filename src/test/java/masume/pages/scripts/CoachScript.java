package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.Finger;
import masume.testing.PageScript;

public final class CoachScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#example").awaitState("review");
        browser.click("#next-hole").awaitText("#remarks", "covers a hole");
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('to-menu').click()");
        browser.awaitState("menu");
    }

    @Override
    public String widestQuery() {
        return "#example";
    }

    @Override
    public String auditedQuery() {
        return "#example";
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url);
        finger.tap("#example").awaitState("review");
        String first = browser.js("return move.value");
        finger.tap("#move").await("move.value !== '" + first + "'");
        finger.tap("#lessons button").awaitState("ready");
        finger.tap("#hint").awaitText("#note", "can still be reached");
    }
}
