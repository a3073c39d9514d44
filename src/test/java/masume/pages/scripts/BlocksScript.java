package masume.pages.scripts;

import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.Command;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.OnePieceBot;
import masume.blocks.play.Run;
import masume.testing.Browser;
import masume.testing.Finger;
import masume.testing.PageScript;
import masume.testing.Pages;
import org.openqa.selenium.Keys;

public final class BlocksScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click("#start")
                .awaitState("playing")
                .press(Keys.ARROW_LEFT, Keys.ARROW_UP)
                .dropPiecesUntilOver();
    }

    @Override
    public void recover(Browser browser) {
        browser.js(
                "['reset-keys', 'menu'].forEach(id => document.getElementById(id).click()); document.querySelector('[value=classic]').click()");
    }

    @Override
    public String widestQuery() {
        return "mode=zen";
    }

    @Override
    public void pose(Browser browser, String url) {
        var run = new Run(new Setup(Mode.MARATHON, 11, 1));
        var bot = new OnePieceBot(run.game());
        run.apply(Command.HOLD);
        while (run.game().tally().pieces() < 120 || run.game().field().height() < 8) {
            run.apply(bot.nextCommand());
        }
        IntStream.range(0, 5).forEach(row -> run.apply(Command.SOFT_DROP));
        browser.open(url + "../")
                .js(
                        "localStorage['masume.blocks.game.marathon.embed'] = arguments[0]",
                        run.replay().encode());
        browser.open(url + "?mode=marathon&embed=1&lang=en").awaitState("paused");
        Pages.restyle(
                browser,
                ".overlay, .below, .tools, .left dl, #mode-name { display: none !important } #game#game { --cell: 27px; --side: 108px }");
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url + "?seed=1");
        finger.tap("label:has([value=marathon])");
        finger.tap("#start").awaitState("playing");
        finger.tap("#pause").awaitState("paused");
        finger.tap("#resume").awaitState("playing");
        steerToTheEnd(browser, finger);
        finger.tap("#menu").awaitState("ready");
    }

    /** Each button of the pad in turn, and each piece dropped. */
    static void steerToTheEnd(Browser browser, Finger finger) {
        List<String> actions = List.of("left", "turn-right", "right", "turn-left", "hold", "soft-drop");
        for (int piece = 0; browser.state().equals("playing"); piece++) {
            finger.tap("[data-action=" + actions.get(piece % actions.size()) + "]");
            finger.tap("[data-action=hard-drop]");
        }
        browser.awaitState("over");
    }
}
