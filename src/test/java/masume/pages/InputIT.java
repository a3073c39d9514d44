package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import masume.blocks.HandlingSettings;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Controller;
import masume.blocks.play.Run;
import masume.testing.Finger;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Input that was meant for one thing must not reach another. */
class InputIT extends InChromium {
    private static final int GUARDS_MILLIS = 600;

    private static final String SMALL_BOARD = "mines/" + Pages.board(".*../..../...*");

    /** The clicks carry their own times, so they are a double one on any machine. */
    private void doubleClick(String selector) {
        int[] at = browser.middle(selector);
        double now = browser.number("Date.now() / 1000");
        browser.js("dispatchEvent(new Event('pointercancel'))");
        for (int i = 0; i < 4; i++) {
            browser.cdp(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            i % 2 == 0 ? "mousePressed" : "mouseReleased",
                            "button",
                            "left",
                            "x",
                            at[0],
                            "y",
                            at[1],
                            "clickCount",
                            1 + i / 2,
                            "timestamp",
                            now + 0.05 * i));
        }
    }

    private void enter(boolean repeat) {
        browser.cdp(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        "keyDown",
                        "key",
                        "Enter",
                        "code",
                        "Enter",
                        "text",
                        "\r",
                        "windowsVirtualKeyCode",
                        13,
                        "autoRepeat",
                        repeat));
    }

    @Test
    void aTapJustAfterTheLastMovePressesNothing() {
        browser.stretchTimersOf(GUARDS_MILLIS);
        browser.resize(360, 640, true);
        browser.tap(open(SMALL_BOARD).middle(Pages.cell(1, 0)));
        browser.awaitState("lose").tap(browser.middle("#again"));
        browser.tap(10, 630);
        browser.frames(5);
        assertThat(browser.state()).isEqualTo("lose");
        assertThat(browser.find("#msg").isDisplayed()).isTrue();
    }

    @Test
    void keysThatAreStillHammeredAtTheEndStartNothing() {
        browser.stretchTimersOf(GUARDS_MILLIS);
        open("blocks/").click("#start").press(" ".repeat(40)).awaitState("over").press(" ", Keys.ENTER);
        assertThat(browser.state()).isEqualTo("over");
    }

    @Test
    void theSecondClickOfADoubleOneDoesNotReachWhatTheFirstUncovered() {
        open("endless/?seed=1")
                .awaitState("local")
                .js("board.addEventListener('pointerdown', () => window.reached = true)");
        doubleClick("#tutored");
        assertThat(browser.find("#tutorial").isDisplayed()).isFalse();
        assertThat(browser.is("window.reached")).isFalse();
    }

    @Test
    void aDoubleClickOnWhatStaysIsTwoClicks() {
        open("learn/#edit");
        doubleClick("#wider");
        assertThat(browser.count("#board td"))
                .as("seven columns by three rows, with the ring")
                .isEqualTo(9 * 5);
    }

    @Test
    void aDoubleClickOnASwitchSwitchesOnce() {
        open("blocks/").click("#start").awaitState("playing");
        doubleClick("#pause");
        assertThat(browser.state()).isEqualTo("paused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocks", "versus"})
    void aDoubleTapOnPausePauses(String page) {
        browser.resize(360, 640, true);
        open(page + "/").click("#start").awaitState("playing");
        new Finger(browser).doubleTap("#pause");
        assertThat(browser.state()).isEqualTo("paused");
    }

    @Test
    void onceAKeyHasSteeredThePieceSpaceIsForThePieceToo() {
        open("drill/?embed=1#text=queue:I%0Agoal:pc")
                .awaitState("ready")
                .press(Keys.TAB)
                .await("document.activeElement.id === 'retry'");
        browser.press(Keys.ARROW_LEFT, " ").awaitState("failed");
    }

    @Test
    void aHeldEnterPressesOneButton() {
        open(SMALL_BOARD).js("document.querySelector('[data-opens=boards]').focus()");
        enter(false);
        enter(true);
        assertThat(browser.count("dialog[open]")).isOne();
    }

    @Test
    void theMiddleButtonPastesNothingAndTabStaysInTheResult() {
        open(SMALL_BOARD).js("addEventListener('mouseup', event => window.cancelled = event.defaultPrevented)");
        int[] at = browser.middle(Pages.cell(0, 0));
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.cdp(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "button", "middle", "x", at[0], "y", at[1], "clickCount", 1));
        }
        assertThat(browser.is("cancelled")).isTrue();
        browser.click(Pages.cell(1, 0)).awaitText("#verdict", "guess");
        int buttons =
                (int) browser.number("[...msg.querySelectorAll('button, input')].filter(it => it.offsetWidth).length");
        browser.press(Keys.TAB.toString().repeat(buttons + 1));
        assertThat(browser.<String>js("return document.activeElement.id")).isEqualTo("again");
    }

    @Test
    void aReplayTakesTheFocusAndTheKeysOfAVideoPlayer() {
        var run = new Run(new Setup(Mode.ZEN, 1, 1));
        new Controller(run, new HandlingSettings(167, 33, 20), 0).advanceTo(600_000);
        open("blocks/#replay=" + run.replay().encode()).awaitState("replay");
        assertThat(browser.<String>js("return document.activeElement.id")).isEqualTo("replay-play");
        browser.click("#replay-seek").press(" ", "1", Keys.ARROW_RIGHT).awaitText("#replay-time", "1:05 / 10:00");
        assertThat(browser.text("#replay-play")).isEqualTo("Play");
        browser.press(Keys.ESCAPE).awaitState("over");
    }

    @Test
    void aReplayThatIsReadAsThePageStartsTakesTheFocusToo() {
        var run = new Run(new Setup(Mode.ZEN, 1, 1));
        new Controller(run, new HandlingSettings(167, 33, 20), 0).advanceTo(1000);
        // With the clock stopped, no work is put off to a later slice.
        browser.keepReplaysOpen().beforeEachPage("performance.now = () => 0");
        open("blocks/#replay=" + run.replay().encode());
        assertThat(browser.state()).isEqualTo("replay");
        assertThat(browser.<String>js("return document.activeElement.id")).isEqualTo("replay-play");
    }

    @ParameterizedTest
    @MethodSource(Pages.PLAYABLE)
    void arrowsOnAButtonOfAnEmbedDoNotScrollTheArticle(String piece) {
        host.put("article.html", "<iframe src='" + piece + "/?embed=1' width=700 height=600></iframe>");
        browser.driver.get(host.url("article.html"));
        browser.driver.switchTo().frame(0);
        browser.started().js("""
            addEventListener('keydown', event => window.cancelled = event.defaultPrevented);
            [...document.querySelectorAll('button')].find(it => it.offsetWidth).focus();""");
        assertThat(browser.press(Keys.ARROW_DOWN).is("cancelled")).isTrue();
    }

    @Test
    void aDoubleTapOnALinkPressesNothingOnThePageThatItLeadsTo() {
        browser.resize(360, 640, true);
        open("drill/");
        var finger = new Finger(browser);
        finger.tapAsThePageOpens("#go-on");
        assertThat(browser.state()).isEqualTo("menu");
        finger.tap("#go-on").awaitState("ready");
    }
}
