package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.PageScript;
import masume.testing.Pages;

public final class LearnScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#examples button")
                .awaitState("asking")
                .click(Pages.cell(2, 0))
                .awaitState("right");
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('to-menu').click()");
    }

    @Override
    public String widestQuery() {
        return "#text=" + "%3F".repeat(30);
    }

    @Override
    public String auditedQuery() {
        return "#edit";
    }
}
