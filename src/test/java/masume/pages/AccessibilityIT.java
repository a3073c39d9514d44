package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import masume.mines.files.Recordings;
import masume.testing.Axe;
import masume.testing.InChromium;
import masume.testing.PageScript;
import masume.testing.Pages;
import masume.testing.Rooms;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class AccessibilityIT extends InChromium {
    private final List<String> violations = new ArrayList<>();

    private void audit(String where) {
        Axe.violations(browser).forEach(found -> violations.add(where + ": " + found));
    }

    private void auditWithDialogs(String path) {
        audit(path);
        for (String dialog : browser.<List<String>>js(
                "return [...document.querySelectorAll('[data-opens]')].map(it => it.dataset.opens)")) {
            String opener = "[data-opens=" + dialog + "]";
            if (browser.count(".more-items " + opener) > 0) {
                browser.clickUnderMore(opener);
            } else {
                browser.click(opener);
            }
            audit(path + " " + dialog);
            browser.press(Keys.ESCAPE);
        }
    }

    @ParameterizedTest
    @CsvSource({"en, light, false", "ja, dark, true"})
    void axeFindsNothingOnAnyPage(String language, String scheme, boolean phone) {
        browser.resize(phone ? 360 : 1280, phone ? 640 : 800, phone);
        browser.cdp(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", scheme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
        for (String path : Pages.addresses(PageScript::auditedQuery, language)) {
            open(path);
            auditWithDialogs(path);
        }
        Pages.play(open("blocks/?mode=ultra&lang=" + language), "blocks");
        audit("blocks over");
        open("mines/?skin=" + (phone ? "paper" : "night") + "&seed=1&noguess=1&lang=" + language)
                .click(Pages.cell(4, 4))
                .clickUnderMore("#odds")
                .click("#hint")
                .click("#hint")
                .await("document.querySelector('td[data-hint=mine]')");
        audit("mines with help");
        browser.click("td[data-hint=mine]").awaitState("lose");
        browser.click("#msg [data-more]").click("#msg .fold input");
        audit("mines lost");
        browser.open(host.url("learn/?lang=" + language + "#review="
                        + Recordings.read(Recordings.samples().get("AVF")).encode(0) + "&move=6"))
                .awaitState("review");
        audit("a review");
        browser.clickUnderMore("#analyse").awaitState("analysis");
        audit("the analyser");
        browser.click("#to-menu").click("#lessons button").awaitState("asking");
        audit("a lesson");
        open("share/?lang=" + language + "#page=1&link=drill/#drill=roof").copied(() -> browser.click("#fence"));
        audit("sharing");
        open("drill/?lang=" + language + "#edit").awaitState("editing");
        audit("the drill editor");
        for (String game : List.of("versus", "endless")) {
            Rooms.askToJoin(browser, host.url(game + "/?lang=" + language + "#room=" + "a".repeat(32)));
            audit("an invitation to " + game);
        }
        browser.js("localStorage['masume.setting.versus.room'] = '1:' + 'b'.repeat(32)");
        open("?lang=" + language).await("document.querySelector('#rooms button')");
        audit("the list of rooms");
        for (String accent : List.of("ffffff", "000000", "777777", "ffee00", "0000ff")) {
            open("film/?t=-1&accent=" + accent);
            audit(accent);
        }
        browser.driver.get(host.url("nowhere?lang=" + language));
        audit("404");
        assertThat(violations).isEmpty();
    }
}
