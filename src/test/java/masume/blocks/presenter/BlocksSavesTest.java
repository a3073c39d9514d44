package masume.blocks.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.saves.PersonalBests;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

/** No game is lost: not to a link, another tab, midnight or a slip of the hand. */
class BlocksSavesTest {
    private final FakeBrowser browser = new FakeBrowser();

    private BlocksTab open(String query) {
        return new BlocksTab(browser, "blocks/" + query);
    }

    @Test
    void eachModeLevelSeedAndEmbedKeepsAGameOfItsOwn() {
        List<String> queries = List.of(
                "",
                "?embed=1",
                "?mode=zen",
                "?mode=zen&seed=a",
                "?mode=zen&seed=b",
                "?mode=marathon",
                "?mode=marathon&level=5",
                "?mode=daily");
        for (int i = 0; i < queries.size(); i++) {
            open(queries.get(i)).start().play(i + 1).close();
        }

        for (int i = 0; i < queries.size(); i++) {
            assertThat(open(queries.get(i)).pieces()).as(queries.get(i)).isEqualTo(i + 1);
        }
    }

    @Test
    void aGameIsSavedWhileItIsPlayed() {
        open("?mode=zen").start().play(2);
        browser.pass(6000);

        assertThat(Players.endOf(Replay.decode(browser.storage.get("masume.blocks.game.zen")))
                        .game()
                        .tally()
                        .pieces())
                .isEqualTo(2);
    }

    @Test
    void theFirstTabTakesUpWhatASecondHasPlayed() {
        BlocksTab first = open("?mode=marathon").start().play(14).pause();
        open("?mode=marathon").resume().play(26).pause();

        first.resume().pause();

        assertThat(first.notices.hasSaid("another tab")).isTrue();
        assertThat(first.reload().pieces()).isEqualTo(40);
    }

    @Test
    void aTabThatHasNotHeardOfANewerSaveStillDoesNotWriteOverIt() {
        BlocksTab first = open("?mode=marathon").start().play(3).pause();
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;
        open("?mode=marathon").resume().play(3).pause();

        assertThat(first.resume().screen).isEqualTo(Screen.PAUSED);
        assertThat(first.pieces()).isEqualTo(6);
    }

    @Test
    void aGameThatEndedElsewhereIsRecordedOnce() {
        BlocksTab cached = open("?mode=marathon").start().play(3);
        cached.leaveIntoCache();
        open("?mode=marathon").press(BlocksPresenter::end);

        cached.press(BlocksPresenter::end);

        assertThat(cached.notices.text()).isEqualTo("This game has ended in another tab.");
        assertThat(cached.bests.rows()).hasSize(1);
    }

    @Test
    void aMarathonOutlastsAChangeOfItsFirstLevel() {
        BlocksTab tab = open("?mode=marathon").start().play(3).pause();

        tab.choose("blocks.level", "7");

        assertThat(tab.reload().pieces()).isEqualTo(3);
        assertThat(open("?mode=marathon").waitingNames()).containsExactly("Marathon · 0:00");
    }

    @Test
    void aGameOutlastsAnotherTabsChoiceOfMode() {
        BlocksTab tab = open("");
        tab.choose("blocks.mode", "zen");
        tab.start().play(3);

        open("").choose("blocks.mode", "sprint");

        assertThat(tab.reload().pieces()).isEqualTo(3);
    }

    @Test
    void aModeChosenOnALinkedPageSurvivesAReload() {
        BlocksTab tab = open("?mode=marathon");
        tab.choose("blocks.mode", "dig");

        assertThat(tab.enter().play(1).reload().title).isEqualTo("Dig");
    }

    @Test
    void anEmbedComesBackToTheModeThatItsReaderChose() {
        BlocksTab embed = open("?embed=1&mode=classic");
        embed.choose("blocks.mode", "zen");
        embed.start().play(3).close();

        assertThat(open("?embed=1&mode=classic").pieces()).isEqualTo(3);
    }

    @Test
    void aRestartCanBeTakenBackFromItsNotice() {
        BlocksTab tab = open("?mode=zen").start().play(30).tap(Action.RESTART);
        assertThat(tab.notices.text()).matches("Replaced: Zen · 0:0\\d \\[Take back]");

        tab.takeOffer();

        assertThat(tab.reload().pieces()).isEqualTo(30);
    }

    @Test
    void startOnTheMenuCanBeTakenBackFromThePauseAfterTheNoticeHasGone() {
        BlocksTab tab = open("?mode=zen")
                .start()
                .play(30)
                .pause()
                .press(BlocksPresenter::toMenu)
                .start();
        browser.pass(9000);

        assertThat(tab.notices.all()).isEmpty();
        assertThat(tab.pause().goBack().pieces()).isEqualTo(30);
    }

    @Test
    void anEarlyRestartOfASprintIsNotRemarkedOnButCanBeTakenBack() {
        BlocksTab tab = open("?mode=sprint").start().play(5).tap(Action.RESTART);

        assertThat(tab.notices.all()).isEmpty();
        assertThat(tab.pause().goBack().pieces()).isEqualTo(5);
    }

    @Test
    void restartingAVisitDoesNotReplaceOnesOwnGame() {
        open("?mode=zen&seed=a").start().play(2).close();
        BlocksTab tab = open("?mode=zen").start().play(5).pause().goBack();

        tab.tap(Action.RESTART);

        assertThat(tab.screen).isEqualTo(Screen.READY);
        assertThat(tab.enter().pieces()).isEqualTo(5);
    }

    @Test
    void afterAFriendsReplayOnesOwnGameIsOfferedAndNotReplaced() {
        String link = new BlocksTab(new FakeBrowser(2), "blocks/?mode=ultra")
                .start()
                .topOut()
                .sharedLink();
        BlocksTab tab = open("?mode=ultra").start().play(4);

        tab.goToFragment(link.substring(link.indexOf('#')));
        tab.press(BlocksPresenter::closeReplay).press(BlocksPresenter::playAgain);

        assertThat(tab.focus).isEqualTo(BlocksView.Focus.CONTINUE);
        assertThat(tab.press(BlocksPresenter::continueUnfinished).pieces()).isEqualTo(4);
    }

    @Test
    void aDailyCanBeFinishedAfterMidnightAndItsBestKeepsItsDate() {
        BlocksTab tab = open("?mode=daily").start().play(10);
        browser.passMidnight();

        tab = tab.reload();
        assertThat(tab.title).isEqualTo("Daily 2026-12-25");
        String time = tab.resume().play(200).ending.result();
        assertThat(tab.bests.best()).isEqualTo(time);

        BlocksTab today = open("?mode=daily");
        assertThat(today.title).isEqualTo("Daily 2026-12-26");
        assertThat(today.bests.best()).isEqualTo("–");
        assertThat(today.bests.rows())
                .extracting(PersonalBests.Row::place, PersonalBests.Row::date)
                .containsExactly(tuple("", "2026-12-25"));
    }

    @Test
    void todaysDailyLeavesYesterdaysWaiting() {
        BlocksTab tab = open("?mode=daily").start().play(10);
        browser.passMidnight();

        tab.tap(Action.RESTART).play(1).pause();

        assertThat(tab.title).isEqualTo("Daily 2026-12-26");
        assertThat(tab.goBack().reload().pieces()).isEqualTo(10);
    }

    @Test
    void aDailyResultWithoutADateCountsForTheDayOnWhichItEnded() {
        browser.storage.put("masume.blocks.results", "1\ndaily,220394812,9000,61000,40,101");
        assertThat(open("?mode=daily").bests.best()).isEqualTo("1:01.000");

        browser.passMidnight();

        assertThat(open("?mode=daily").bests.best()).isEqualTo("–");
    }

    @Test
    void goingBackToOnesOwnGameLeavesTheSeed() {
        open("?mode=zen").start().play(2).close();

        assertThat(open("?mode=zen&seed=a").goBack().url()).isEqualTo("blocks/?mode=zen");
    }

    @Test
    void oldLongGamesAndQuickRestartsDoNotPushOutTheOneJustPlayed() {
        BlocksTab tab = open("?mode=zen").start();
        for (int game = 0; game < 3; game++) {
            tab.play(30).tap(Action.RESTART);
        }
        browser.sleep(60 * 60_000);
        tab.resume().play(11).tap(Action.RESTART);
        for (int restart = 0; restart < 6; restart++) {
            browser.pass(1000);
            tab.pause().press(BlocksPresenter::toMenu).start().play(1).tap(Action.RESTART);
        }

        assertThat(browser.storage.values().stream().filter(value -> value.startsWith("b1.")))
                .anyMatch(save ->
                        Players.endOf(Replay.decode(save)).game().tally().pieces() == 11);
    }

    @Test
    void theMenuDoesNotOfferToResumeAGameThatWasNeverTouched() {
        assertThat(open("?mode=zen").start().pause().press(BlocksPresenter::toMenu).offersToContinue)
                .isFalse();
    }

    @Test
    void whatATabFromBeforeTheUpdateHasPlayedOnComesIntoSight() {
        BlocksTab tab = open("?mode=daily").start().play(3).pause();
        String key = "masume.blocks.game.daily.2026-12-25";
        String earlier = browser.storage.get(key);
        tab.resume().play(3).close();
        browser.storage.put("masume.blocks.game.daily", browser.storage.put(key, earlier));

        assertThat(open("?mode=daily").pieces()).isEqualTo(6);
    }

    @Test
    void aRestartInAnotherWindowNeverLooksLikeAnEnd() {
        var first =
                new BlocksTab(browser, "blocks/?mode=marathon").start().play(3).pause();
        first.inOwnWindow = true;
        var second = new BlocksTab(browser, "blocks/?mode=marathon");
        browser.tellsOfEachWrite = true;
        second.press(BlocksPresenter::playAgain);
        assertThat(first.notices.hasSaid("has ended")).isFalse();
        assertThat(first.notices.text()).contains("newest state");
    }

    @Test
    void aGameThatHasHardlyBegunIsOfferedAfterOneOfRealLength() {
        var marathon = new BlocksTab(browser, "blocks/?mode=marathon").start().play(3);
        browser.pass(30_000);
        marathon.close();
        browser.pass(5000);
        new BlocksTab(browser, "blocks/?mode=sprint").start().play(1).close();
        assertThat(new BlocksTab(browser, "blocks/?mode=zen").waitingNames().get(0))
                .startsWith("Marathon");
    }
}
