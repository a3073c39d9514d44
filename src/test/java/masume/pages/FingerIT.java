package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import masume.testing.Finger;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every page is played through on a small phone, with touches as wide as a fingertip. */
class FingerIT extends InChromium {
    @ParameterizedTest
    @MethodSource(Pages.PLAYABLE)
    void everyTouchActsOnWhatIsUnderIt(String page) {
        browser.resize(360, 640, true);
        Pages.script(page).playByFinger(browser, new Finger(browser), host.url(page + "/"));
    }

    @Test
    void aTouchOrAClickOnTheLineBetweenCellsGoesToTheCellAfterIt() {
        browser.resize(360, 640, true);
        open("mines/" + Pages.board("*.*./..../.*.*"));
        List<Number> corner = browser.js(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect(); return [box.x, box.y]",
                Pages.cell(1, 1));
        new Finger(browser).tap(corner.get(0).doubleValue() - 0.6, corner.get(1).doubleValue() - 0.6);
        browser.await("document.querySelector('" + Pages.cell(1, 1) + ".open')");
        int pitch = browser.middle(Pages.cell(2, 1))[0] - browser.middle(Pages.cell(1, 1))[0];
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.cdp(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "button",
                            "left",
                            "clickCount",
                            1,
                            "x",
                            corner.get(0).doubleValue() + pitch - 0.9,
                            "y",
                            corner.get(1).doubleValue() + 9));
        }
        browser.await("document.querySelector('" + Pages.cell(2, 1) + ".open')");
        assertThat(browser.count("td.open")).isEqualTo(2);
    }
}
