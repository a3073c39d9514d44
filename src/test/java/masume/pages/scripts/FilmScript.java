package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.Finger;
import masume.testing.PageScript;
import masume.testing.Pages;

public final class FilmScript implements PageScript {
    @Override
    public void play(Browser browser) {
        String first = browser.text("#bar");
        Eventually.passes(() -> assertThat(browser.text("#bar")).isNotEqualTo(first));
    }

    @Override
    public void recover(Browser browser) {
        browser.js(
                "dispatchEvent(new Event('focus')); document.body.dataset.state === 'paused' && document.getElementById('play').click()");
    }

    @Override
    public String widestQuery() {
        return "t=5";
    }

    /** The time is a bad one, so that a notice is audited too. */
    @Override
    public String auditedQuery() {
        return "t=-1";
    }

    @Override
    public void pose(Browser browser, String url) {
        browser.open(url + "?t=29&embed=1&lang=ja").click("#play");
        Pages.restyle(
                browser,
                ".pointer, .extras, #controls { display: none } main { --emoji: 64px } h1 { font-size: 48px } .caption { font-size: 32px }");
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url).awaitState("playing");
        finger.tap("#play").awaitState("paused");
        String before = browser.text("#bar");
        finger.tap("#scrubber");
        Eventually.passes(() -> assertThat(browser.text("#bar")).isNotEqualTo(before));
        finger.tap("summary").await("document.querySelector('details').open");
        finger.tap("#play").awaitState("playing");
    }
}
