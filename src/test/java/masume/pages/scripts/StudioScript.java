package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import masume.testing.Browser;
import masume.testing.Finger;
import masume.testing.PageScript;
import org.openqa.selenium.Keys;

public final class StudioScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.type("#source", "one" + Keys.ENTER + "two").awaitText("#status", "2");
        browser.awaitText("#bar", "two");
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url).type("#source", "a");
        String typed = "a";
        for (int place = 1; place <= 12; place++) {
            String button = "#palette button:nth-child(" + place + ")";
            typed += finger.tap(button).text(button);
            assertThat(browser.<String>js("return source.value")).isEqualTo(typed);
        }
        finger.tap("#examples button:nth-child(2)");
        assertThat(finger.tap("#works .work").<String>js("return source.value")).isEqualTo(typed);
        assertThat(finger.tap("#undo-edit").<String>js("return source.value"))
                .isEqualTo(typed.substring(0, typed.length() - 2));
        assertThat(finger.tap("#works .close").count("#works li")).isZero();
    }
}
