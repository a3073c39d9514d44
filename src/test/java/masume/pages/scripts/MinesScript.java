package masume.pages.scripts;

import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.PageScript;
import masume.testing.Pages;

public final class MinesScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click(Pages.cell(4, 4));
        Eventually.until("a cell is open", () -> browser.count("td.open") > 0);
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('beginner').click()");
    }

    @Override
    public String widestQuery() {
        return "level=expert";
    }

    @Override
    public void pose(Browser browser, String url) {
        browser.open(url + "?width=22&height=11&mines=48&seed=3&noguess=1&embed=1&skin=paper&lang=en")
                .click(Pages.cell(10, 5));
        while (Integer.parseInt(browser.text("#countFlag")) < 22) {
            hint(browser).js(Pages.FOLLOW_HINT);
        }
        hint(browser);
        Pages.restyle(
                browser,
                "#header, .bar:not(.guide) { display: none } body { --pitch: 48px !important } #body { max-height: none; margin-top: auto } .guide { font-size: 18px } .guide p { max-width: none }");
    }

    private static Browser hint(Browser browser) {
        browser.click("#hint").await("document.querySelector('td.hide[data-hint]')");
        return browser;
    }
}
