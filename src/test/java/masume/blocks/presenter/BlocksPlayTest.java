package masume.blocks.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.Command;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.controls.Action;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocksPlayTest {
    private final FakeBrowser browser = new FakeBrowser();

    private BlocksTab open(String query) {
        return new BlocksTab(browser, "blocks/" + query);
    }

    @Test
    void turningAwayPausesAndSilences() {
        BlocksTab tab = open("?mode=zen").start();
        assertThat(tab.audible).isTrue();
        open("");
        assertThat(tab.screen).isEqualTo(Screen.PAUSED);
        assertThat(tab.audible).isFalse();
    }

    @Test
    void nothingJumpsAfterAPause() {
        BlocksTab tab = open("").start();
        browser.pass(480);
        tab.pause();
        browser.pass(60_000);

        assertThat(tab.resume().pause().game.millis()).isEqualTo(480);
    }

    @Test
    void enterOnTheMenuContinuesAnUnfinishedGame() {
        BlocksTab tab = open("?mode=zen").start().play(2).pause().press(BlocksPresenter::toMenu);

        assertThat(tab.offersToContinue).isTrue();
        assertThat(tab.enter().pieces()).isEqualTo(2);
    }

    @Test
    void aGameEndsInABestAndALinkThatGivesTheSameResult() {
        BlocksTab played = open("?mode=ultra").start().topOut();
        assertThat(played.ending.isBest()).isTrue();

        var watcher = new BlocksTab(new FakeBrowser(2), played.sharedLink());
        assertThat(watcher.screen).isEqualTo(Screen.REPLAY);
        watcher.press(BlocksPresenter::closeReplay);

        assertThat(watcher.ending.result()).isEqualTo(played.ending.result());
        assertThat(watcher.bests.rows()).isEmpty();
        assertThat(watcher.press(BlocksPresenter::playAgain).title).isEqualTo("Ultra");
    }

    @Test
    void aReplayKeepsTimeAtItsSpeedAndEndsInItsResult() {
        BlocksTab tab =
                open("?mode=zen").start().play(20).press(BlocksPresenter::end).press(BlocksPresenter::watch);

        tab.press(page -> page.replayPlayer().nextSpeed());
        browser.pass(320);
        assertThat(tab.game.millis()).isBetween(600, 640);
        browser.pass(10_000);

        assertThat(tab.pieces()).isEqualTo(20);
        assertThat(tab.replayBar.open).isFalse();
        assertThat(tab.screen).isEqualTo(Screen.OVER);
    }

    @Test
    void aCutOffLinkIsRefused() {
        String link = open("").start().topOut().sharedLink();

        var tab = new BlocksTab(browser, link.substring(0, link.length() - 3));

        assertThat(tab.notices.text()).contains("damaged or cut off");
        assertThat(tab.screen).isEqualTo(Screen.READY);
    }

    @Test
    void aSeededGameSetsNoRecord() {
        assertThat(open("?mode=ultra&seed=1").start().topOut().bests.rows()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"zen, true", "classic, false"})
    void clearsAreCalledOutUnderTheModernRulesAlone(String mode, boolean called) {
        BlocksTab tab = open("?mode=" + mode).start().play(20);

        assertThat(tab.game.tally().lines()).isPositive();
        assertThat(tab.calledOut.contains("Single")).isEqualTo(called);
    }

    @Test
    void theShortestKeysAreShownOnlyIfChosen() {
        BlocksTab tab = open("?mode=zen").start();
        assertThat(tab.tap(Action.LEFT, Action.RIGHT, Action.HARD_DROP).advice).isEmpty();

        tab.choose("blocks.finesse", "on");

        assertThat(tab.tap(Action.LEFT, Action.RIGHT, Action.HARD_DROP).advice).containsExactly("Drop");
    }

    @Test
    void classicSaysNothingOfFinesse() {
        BlocksTab tab = open("?mode=classic").start();
        tab.choose("blocks.finesse", "on");

        assertThat(tab.tap(Action.LEFT, Action.RIGHT, Action.HARD_DROP).advice).isEmpty();
        assertThat(tab.press(BlocksPresenter::end).ending.keys()).isNull();
    }

    @Test
    void anUndoTakesBackThePiecesKeysAndItsFault() {
        BlocksTab tab = open("?mode=zen").start();
        for (int piece = 0; piece < 5; piece++) {
            tab.tap(Action.LEFT, Action.RIGHT, Action.HARD_DROP);
        }
        tab.tap(Action.UNDO, Action.UNDO, Action.UNDO, Action.UNDO, Action.LEFT).press(BlocksPresenter::end);
        assertThat(tab.ending.keys().perPiece()).isEqualTo("3.00");
        assertThat(tab.ending.keys().faults()).isOne();
    }

    @Test
    void aLongReplayOpensInSlicesWithProgressAndAWayOut() {
        String link = "#replay="
                + Players.machine(100_000, 3_600_000, Command.LEFT, Command.HARD_DROP)
                        .encode();
        browser.slow = true;
        BlocksTab tab = open(link);
        browser.pass(1000);
        assertThat(tab.notices.text()).isEqualTo("Opening… [Cancel]");
        assertThat(tab.notices.percent).isBetween(1, 50);
        tab.takeOffer();
        browser.pass(60_000);
        assertThat(tab.screen).isEqualTo(Screen.READY);
        tab.goToFragment(link);
        browser.pass(60_000);
        assertThat(tab.screen).isEqualTo(Screen.REPLAY);
        assertThat(tab.notices.all()).isEmpty();
    }

    @Test
    void aLongSavedGameOpensInSlicesAndStaysWhole() {
        String save = Players.machine(20_000, 3_600_000, Command.LEFT, Command.HARD_DROP)
                .encode();
        browser.storage.put("masume.blocks.game.zen", save);
        browser.slow = true;
        BlocksTab tab = open("?mode=zen");
        assertThat(tab.screen).isEqualTo(Screen.READY);
        browser.pass(60_000);
        assertThat(tab.screen).isEqualTo(Screen.PAUSED);
        assertThat(tab.game.tally())
                .isEqualTo(Players.endOf(Replay.decode(save)).game().tally());
    }

    @Test
    void thePauseKeyStartsNoGameAndStartWaitsAMomentAfterTheEnd() {
        BlocksTab tab = open("").tap(Action.PAUSE);
        assertThat(tab.screen).isEqualTo(Screen.READY);
        assertThat(tab.start().topOut().enter().screen).isEqualTo(Screen.OVER);
        browser.pass(600);
        assertThat(tab.tap(Action.PAUSE).screen).isEqualTo(Screen.OVER);
        assertThat(tab.enter().screen).isEqualTo(Screen.PLAYING);
    }
}
