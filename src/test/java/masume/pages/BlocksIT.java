package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.OnePieceBot;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.core.Rng;
import masume.testing.Browser;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class BlocksIT extends InChromium {
    private static final String SPY_ON_AUDIO = """
            window.audio = {contexts: 0, links: [], ramps: []};
            const Real = AudioContext, connect = AudioNode.prototype.connect;
            window.AudioContext = class extends Real { constructor() { super(); audio.contexts++; } };
            AudioNode.prototype.connect = function (to) { this.to = to; audio.links.push(this); return connect.call(this, to); };
            for (const [type, name] of [[AudioParam, 'setValueAtTime'], [AudioParam, 'exponentialRampToValueAtTime'], [OscillatorNode, 'stop']]) {
              const real = type.prototype[name];
              type.prototype[name] = function (...args) { (this.calls ||= []).push(args); return real.apply(this, args); };
            }
            window.volumes = () => audio.links.slice(0, 3).map(node => Math.sign(node.gain.value)).join();
            """;

    private static final String SEEDED_ZEN = "zen.seed." + Rng.seedOf("1");

    /** Pauses, and reads the game back from what the page has saved. */
    private Run pausedRun(String slot) {
        if (!browser.state().equals("paused")) {
            browser.click("#pause").awaitState("paused");
        }
        return Players.endOf(Replay.decode(browser.js("return localStorage['masume.blocks.game." + slot + "']")));
    }

    @Test
    void theSoundGraphIsAsSpecifiedAndTheMutesAreSeparate() {
        browser.beforeEachPage(SPY_ON_AUDIO);
        assertThat(open("blocks/").number("audio.contexts")).isZero();
        browser.click("#start").press(Keys.ARROW_UP);
        browser.await(
                "[1, 2].every(bus => audio.links.some(node => node instanceof OscillatorNode && node.to.to === audio.links[bus]))");
        assertThat(
                        browser.is(
                                "audio.links[0].to instanceof AudioDestinationNode && audio.links[1].to === audio.links[0] && audio.links[2].to === audio.links[0]"))
                .isTrue();
        List<List<Number>> calls = browser.js(
                "var tone = audio.links.find(node => node instanceof OscillatorNode); return tone.to.gain.calls.concat(tone.calls)");
        assertThat(calls.get(0).get(0).doubleValue()).as("first gain").isCloseTo(0.0001, within(1e-9));
        assertThat(calls.get(2).get(0).doubleValue()).as("last gain").isCloseTo(0.0001, within(1e-9));
        assertThat(calls.get(1).get(1).doubleValue() - calls.get(0).get(1).doubleValue())
                .isCloseTo(0.015, within(1e-6));
        assertThat(calls.get(3).get(0).doubleValue() - calls.get(2).get(1).doubleValue())
                .isCloseTo(0.02, within(1e-6));
        browser.click("#mute-music").await("volumes() === '1,0,1'");
        browser.click("#mute-music").click("#mute-effects").await("volumes() === '1,1,0'");
        browser.press("p").await("volumes() === '0,1,0' && audio.contexts === 1");
    }

    @Test
    void aKeyHeldWhileFocusIsLostIsNotHeldOnReturn() {
        open("blocks/?mode=zen")
                .click("#start")
                .actions()
                .keyDown(Keys.ARROW_LEFT)
                .perform();
        String game = browser.driver.getWindowHandle();
        browser.newTab();
        browser.to(game).awaitState("paused").press("p", " ").frames(30);
        Game after = pausedRun("zen").game();
        browser.actions().keyUp(Keys.ARROW_LEFT).perform();
        assertThat(after.piece().x()).isBetween(3, 4);
    }

    @Test
    void gameKeysNeverScrollEvenDuringAClearAndOtherKeysAreLeftAlone() {
        var run = new Run(new Setup(Mode.CLASSIC, 1, 1));
        var bot = new OnePieceBot(run.game());
        while (run.game().phase() != Game.Phase.CLEARING) {
            run.apply(bot.nextCommand());
        }
        open("").js(
                        "localStorage['masume.blocks.game.classic'] = arguments[0]",
                        run.replay().encode());
        // With the page's clock stopped, the blink lasts for as long as the test needs.
        browser.beforeEachPage("performance.now = () => 1");
        open("blocks/")
                .js("window.taken = []; addEventListener('keydown', event => taken.push(event.defaultPrevented))");
        browser.click("#resume").awaitState("clearing").press(Keys.ARROW_DOWN, Keys.ARROW_UP, " ", "q", Keys.F9);
        assertThat(browser.<List<Boolean>>js("return taken")).containsExactly(true, true, true, false, false);
    }

    @Test
    void theSettingsAndAReloadKeepTheGame() {
        open("blocks/?mode=sprint")
                .click("#start")
                .awaitState("playing")
                .press("  ")
                .click("[data-opens=settings]")
                .click("[name='blocks.patterns']")
                .press(Keys.ESCAPE);
        assertThat(browser.state()).isEqualTo("paused");
        browser.reload().awaitState("paused").click("#resume").press(" ");
        assertThat(pausedRun("sprint").game().tally().pieces()).isEqualTo(3);
        assertThat(browser.find("[name='blocks.patterns']").isSelected()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"classic, Score Lines Level", "marathon, Score Lines Level", "sprint, Lines To go", "zen, Score Lines"})
    void aModeShowsTheFiguresThatCountInIt(String mode, String figures) {
        open("blocks/?mode=" + mode);
        assertThat(browser.text(".right dl").replaceAll("[\\d:.\\s]+", " ").strip())
                .isEqualTo(figures);
        assertThat(browser.find("#hold").isDisplayed()).isEqualTo(!mode.equals("classic"));
    }

    @Test
    void aReboundKeyWorksAndIsShownAsTheLayoutLabelsIt() {
        open("blocks/?mode=zen").click("[data-opens=settings]").click("#keys button:nth-of-type(7)");
        Map<String, Object> azertyA = Map.of("type", "keyDown", "code", "KeyQ", "key", "a");
        browser.cdp("Input.dispatchKeyEvent", azertyA);
        browser.click("#settings .close").click("#start").press(" ").cdp("Input.dispatchKeyEvent", azertyA);
        assertThat(browser.text("[data-key=hard-drop]")).isEqualTo("A");
        assertThat(pausedRun("zen").game().tally().pieces()).isEqualTo(1);
    }

    @Test
    void aGameEndsInABestAndALinkThatGivesTheSameResult() {
        open("blocks/?mode=ultra").click("#start").awaitState("playing").dropPiecesUntilOver();
        String score = browser.text("#result");
        assertThat(browser.find("#new-best").isDisplayed()).isTrue();
        String link = browser.sharedLink(() -> browser.clickUnderMore("#share"));
        browser.press("r").awaitState("playing").newTab();
        browser.keepReplaysOpen()
                .open(link)
                .awaitState("replay")
                .click("#replay-speed")
                .click("#replay-close");
        assertThat(browser.text("#result")).isEqualTo(score);
        assertThat(browser.text("#replay-speed")).isEqualTo("2×");
        browser.click("[data-opens=records]").click("#bests .watch").awaitState("replay");
    }

    @Test
    void aDirectionHeldInTheCountdownIsChargedWhenPlayBegins() {
        open("").js("localStorage['masume.setting.blocks.arr'] = '1:0'");
        // The beats wait for the test, and the game's clock stands, so only a charge can move the piece.
        browser.beforeEachPage("""
                window.beats = []; window.now = 1; performance.now = () => now;
                const real = setTimeout; setTimeout = (action, millis) => millis === 500 ? beats.push(action) : real(action, millis);""");
        open("blocks/?mode=sprint").click("#start").awaitState("countdown").awaitText("#count", "3");
        browser.actions().keyDown(Keys.ARROW_LEFT).perform();
        browser.js("now += 600000; while (beats.length) beats.shift()()");
        browser.awaitState("playing").actions().keyUp(Keys.ARROW_LEFT).perform();
        assertThat(pausedRun("sprint").game().piece().x()).isZero();
    }

    @Test
    void aTypedValueMovesItsSlider() {
        open("blocks/")
                .click("[data-opens=settings]")
                .find("[name='blocks.das'] + input")
                .sendKeys(Keys.chord(Keys.CONTROL, "a"), "８３", Keys.ENTER);
        assertThat(browser.find("[name='blocks.das']").getDomProperty("value")).isEqualTo("83");
    }

    @Test
    void switchingLanguageKeepsTheKeysAndTranslatesTheAdvice() {
        open("").js("localStorage['masume.setting.blocks.finesse'] = '1:on'");
        open("blocks/?mode=zen&seed=1&lang=en")
                .click("#start")
                .press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, " ")
                .awaitText("#advice", "Shortest\nDrop");
        browser.click("[data-switches-language]").awaitText("#advice", "最短手順\n落とす");
        browser.press(" ");
        assertThat(pausedRun(SEEDED_ZEN).game().tally().pieces()).isEqualTo(2);
    }

    @Test
    void buttonsRepeatWhenHeldAndSwipesSteer() {
        browser.resize(360, 640, true);
        browser.tap(open("blocks/?mode=zen&seed=1").middle("#start"));
        browser.awaitState("playing").touch("Start", browser.middle("[data-action=left]"));
        browser.frames(60);
        browser.touch("End");
        assertThat(pausedRun(SEEDED_ZEN).game().piece().x()).isZero();
        browser.click("#resume").swipe(browser.middle("#board"), 70, 0);
        assertThat(pausedRun(SEEDED_ZEN).game().piece().x()).isBetween(3, 4);
        browser.click("#resume").swipe(browser.middle("#strip"), 0, -50);
        assertThat(pausedRun(SEEDED_ZEN).game().held()).isNotNull();
    }

    @Test
    void aGamepadStartsAndPlays() {
        browser.beforeEachPage(
                "window.pad = {mapping: 'standard', axes: [0, 0], buttons: Array.from({length: 16}, () => ({}))}; navigator.getGamepads = () => [null, pad]");
        open("blocks/?mode=zen").click("#score").js("dispatchEvent(new Event('gamepadconnected'))");
        for (int button : new int[] {9, 4, 12, 12, 6, 9}) {
            browser.js("pad.buttons[" + button + "].pressed = true");
            browser.frames(3);
            browser.js("pad.buttons[" + button + "].pressed = false");
            browser.frames(3);
        }
        Game game = pausedRun("zen").game();
        assertThat(game.tally().pieces())
                .as("pieces left of two drops and an undo")
                .isOne();
        assertThat(game.held()).isNotNull();
    }

    @Test
    void turningThePhonePauses() {
        for (String page : List.of("blocks/", "versus/")) {
            open(page).click("#start").awaitState("playing").js("dispatchEvent(new Event('orientationchange'))");
            assertThat(browser.state()).as(page).isEqualTo("paused");
        }
    }

    @Test
    void theLoopRunsForTheBotButNotUnderReducedMotionOrInAPause() {
        browser.beforeEachPage(
                "window.drawn = 0; const clear = CanvasRenderingContext2D.prototype.clearRect; CanvasRenderingContext2D.prototype.clearRect = function (...a) { drawn++; clear.apply(this, a); }");
        open("blocks/").await("drawn > 100");
        browser.prefer("prefers-reduced-motion", "reduce");
        assertStill(browser.reload());
        assertStill(browser.click("#start").press("p"));
    }

    private static void assertStill(Browser page) {
        page.frames(5);
        page.js("drawn = 0");
        page.frames(10);
        assertThat(page.number("drawn")).isZero();
    }

    @Test
    void keysCanBeChangedOnTheDrillPage() {
        open("drill/#drill=first-tsd")
                .click("[data-opens=settings]")
                .click("#keys button:nth-of-type(7)")
                .press("q", Keys.ESCAPE);
        browser.await("!settings.open");
        browser.press("q").awaitState("failed");
    }
}
