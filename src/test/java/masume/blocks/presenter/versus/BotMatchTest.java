package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.about.presenter.AboutTab;
import masume.blocks.Games;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotMatchTest {
    private final FakeBrowser browser = new FakeBrowser();

    private VersusTab open(String query) {
        return new VersusTab(browser, "versus/" + query);
    }

    @Test
    void twoLostRoundsLoseTheMatchAndOneKeyBeginsAnother() {
        VersusTab tab = open("?bot=２").start().lose();
        assertThat(List.of(tab.headline(), tab.button(), tab.score()))
                .containsExactly("You lose the round", "Next round", "0:1");
        tab.start().lose();
        assertThat(List.of(tab.headline(), tab.button(), tab.score()))
                .containsExactly("You lose the match", "Rematch", "0:2");
        tab.tap(Action.RESTART);
        assertThat(tab.screen).isEqualTo(Screen.COUNTDOWN);
        assertThat(List.of(tab.words(tab.matchup.rival()), tab.score())).containsExactly("Bot 2", "0:0");
    }

    @Test
    void aDropThatComesTooLateDoesNotBeginTheNextRound() {
        VersusTab tab = open("").start().collapse().after(100);
        assertThat(tab.screen).isEqualTo(Screen.OVER);
        assertThat(tab.presenter.input().proceed()).isFalse();
        assertThat(tab.after(600).presenter.input().proceed()).isTrue();
    }

    @Test
    void aLevelThatHasBeenBeatenIsMarkedFromThenOn() {
        VersusTab tab = open("").start().playOut().start().playOut();
        assertThat(tab.headline()).isEqualTo("You win the match");
        assertThat(tab.card.rows().get(1).own()).as("attack a minute").matches("[1-9]\\d+\\.\\d");
        assertThat(tab.reload().beaten).isEqualTo(1);
    }

    @Test
    void aFirstWinLeadsOnToTheNextLevelAndALaterOneToARematch() {
        VersusTab tab = open("").start().playOut().start().playOut();
        assertThat(tab.button()).isEqualTo("On to bot 2");
        tab.start().lose().close();
        assertThat(browser.storage).containsKey("masume.versus.match.2");

        assertThat(open("?bot=1").start().playOut().start().playOut().button()).isEqualTo("Rematch");
    }

    @Test
    void theBotsAttackIsHeardWaitsInTheMeterAndRises() {
        VersusTab tab = open("?bot=5&seed=1").start();
        while (tab.own.meter().ripe() == 0) {
            tab.after(100);
        }
        int waiting = tab.own.meter().ripe();
        assertThat(tab.tones).isNotEmpty();
        assertThat(tab.tap(Action.HARD_DROP).own.game().rowsToGo())
                .as("rows of garbage")
                .isEqualTo(Math.min(8, waiting));
    }

    @Test
    void aBadLevelIsNamed() {
        assertThat(open("?bot=6").notices.text()).contains("bot=6", "5, even");
    }

    @Test
    void thePlayersOwnHandlingHolds() {
        browser.storage.put("masume.setting.blocks.das", "1:20");
        browser.storage.put("masume.setting.blocks.arr", "1:0");
        VersusTab tab = open("").start();
        tab.presenter.input().press(Action.LEFT, Double.MAX_VALUE);
        assertThat(tab.after(40).own.game().piece().x()).isZero();
    }

    @Test
    void aHiddenPagePausesBothFields() {
        VersusTab tab = open("?bot=5").start().after(2000);
        tab.hide();
        int pieces = tab.rival.game().tally().pieces();
        assertThat(tab.after(60_000).screen).isEqualTo(Screen.PAUSED);
        assertThat(tab.start().rival.game().tally().pieces()).isEqualTo(pieces);
        assertThat(tab.after(1000).rival.game().tally().pieces()).isEqualTo(pieces + 3);
    }

    @Test
    void aReloadComesBackToTheSameMoment() {
        VersusTab tab = open("?bot=4").start().lose().start().placeWell().after(9000);
        VersusTab again = tab.reload().after(20);
        assertThat(List.of(again.screen, again.score())).containsExactly(Screen.PAUSED, "0:1");
        assertThat(Games.picture(again.rival.game())).isEqualTo(Games.picture(tab.rival.game()));
        assertThat(again.own.effort()).isEqualTo(tab.own.effort());
        String link = again.start().after(3000).lose().sharedLink();
        assertThat(Matches.replayed(link.replaceFirst(".*=", "")).wins(Side.SECOND))
                .isEqualTo(2);
        assertThat(open("?bot=4").screen).isEqualTo(Screen.READY);
    }

    @Test
    void anImportedMatchComesWhenOnesOwnIsOver() {
        var elsewhere = new FakeBrowser();
        new VersusTab(elsewhere, "versus/?bot=3")
                .start()
                .placeWell()
                .after(2000)
                .close();
        open("?bot=3").start().lose().close();
        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());
        VersusTab own = open("?bot=3");
        assertThat(own.score()).isEqualTo("0:1");
        own.start().lose().close();
        assertThat(open("?bot=3").after(20).screen).isEqualTo(Screen.PAUSED);
        assertThat(browser.storage)
                .containsEntry("masume.versus.match.3", elsewhere.storage.get("masume.versus.match.3"))
                .matches(storage -> storage.keySet().stream().noneMatch(key -> key.contains(".kept.")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"?bot=2", "?bot=3&seed=a", "?bot=3&embed=1"})
    void anotherLevelASeedOrAnEmbedLeavesASavedMatchAlone(String query) {
        open("?bot=3").start().lose().close();
        VersusTab other = open(query);
        assertThat(other.screen).isEqualTo(Screen.READY);
        other.start().lose().start().lose();
        assertThat(open("?bot=3").score()).isEqualTo("0:1");
    }

    @Test
    void aTabThatHasFallenBehindShowsTheNewerMatch() {
        VersusTab first = open("").start().tap(Action.PAUSE);
        VersusTab second = open("").start().lose();
        assertThat(first.press(VersusPresenter::start).score()).isEqualTo("0:1");
        assertThat(first.notices.text()).contains("another tab");
        second.start().lose();
        assertThat(first.press(VersusPresenter::start).screen).isEqualTo(Screen.READY);
    }

    @Test
    void theMenuOffersToGoOnWithAMatchThatWaits() {
        VersusTab tab = open("").start().lose().press(VersusPresenter::toMenu);
        assertThat(tab.button()).isEqualTo("Back to the match");
        tab.choose("versus.bot", "2");
        assertThat(tab.button()).isEqualTo("Start");
        tab.choose("versus.bot", "1");
        assertThat(tab.press(VersusPresenter::start).score()).isEqualTo("0:1");
    }

    @Test
    void aSavedMatchThatCannotBePlayedIsSetAside() {
        var unsound = new Match(1);
        unsound.addRound();
        browser.storage.put("masume.versus.match.1", MatchReplay.encode(unsound, 1, Side.FIRST));
        assertThat(open("").start().screen).isEqualTo(Screen.PLAYING);
        assertThat(browser.storage.keySet()).anyMatch(key -> key.startsWith("masume.versus.match.1.unreadable"));
    }

    @Test
    void givingUpLosesTheRound() {
        VersusTab tab = open("").start().tap(Action.PAUSE).press(VersusPresenter::giveUp);
        assertThat(List.of(tab.headline(), tab.note())).containsExactly("You lose the round", "You have forfeited it.");
    }

    @Test
    void aSeedRepeatsTheBotsGame() {
        assertThat(open("?seed=a").start().after(20_000).lose().sharedLink())
                .isEqualTo(new VersusTab(new FakeBrowser(2), "versus/?seed=a")
                        .start()
                        .after(20_000)
                        .lose()
                        .sharedLink());
    }

    @Test
    void aLinkShowsTheMatchAndThenItsResult() {
        VersusTab tab =
                open("?bot=3&embed=1").start().after(4000).lose().start().lose();
        VersusTab visitor = new VersusTab(new FakeBrowser(), tab.sharedLink()).after(2000);
        assertThat(tab.copied).startsWith("Blocks versus: 0 to 2 against Bot 3.");
        assertThat(tab.toldEmbeddingPage).containsExactly("start", "lost 0");
        assertThat(List.of(visitor.screen, visitor.score())).containsExactly(Screen.REPLAY, "0:0");
        assertThat(visitor.rival.game().tally().pieces()).isEqualTo(2);
        assertThat(visitor.after(6000).headline()).isEqualTo("0 to 2");
        assertThat(visitor.card.rows().subList(0, 4))
                .extracting(Card.Row::rival)
                .isEqualTo(tab.card.rows().stream().map(Card.Row::rival).toList());
        assertThat(visitor.press(VersusPresenter::start).screen).isEqualTo(Screen.READY);
        assertThat(visitor.url()).isEqualTo("versus/");
    }

    @Test
    void thePagesOwnReplayLeadsBackToTheMatch() {
        VersusTab tab = open("").start().after(1000).lose().press(VersusPresenter::watch);
        assertThat(tab.screen).isEqualTo(Screen.REPLAY);
        assertThat(tab.after(3000).button()).isEqualTo("Next round");
        assertThat(tab.start().screen).isEqualTo(Screen.PLAYING);
    }

    @Test
    void aLinkInMidGameLosesNothingAndBackReturns() {
        String link = new VersusTab(new FakeBrowser(), "versus/")
                .start()
                .after(3000)
                .lose()
                .sharedLink();
        VersusTab tab = open("").start().placeWell().placeWell().after(500);
        tab.goToFragment(link.substring(link.indexOf('#')));
        assertThat(tab.screen).isEqualTo(Screen.REPLAY);
        tab.goToFragment("");
        assertThat(tab.after(20).screen).isEqualTo(Screen.PAUSED);
        assertThat(tab.own.effort().pieces()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "#replay=v1.AAAAAAAA, damaged",
        "#replay=b1.AAAAAAAA, another kind",
        "#replay=v3.AAAAAAAA, newer",
        "#room=abc, cut off",
        "#race=v1.AAAA, another kind"
    })
    void aBadLinkIsExplainedAndTheBotIsThere(String fragment, String cause) {
        VersusTab tab = open(fragment);
        assertThat(tab.notices.text()).contains("This link cannot be opened.", cause);
        assertThat(tab.start().screen).isEqualTo(Screen.PLAYING);
    }

    @Test
    void aFinishedMatchCanBeWatchedAndSharedAfterAReloadAndFromTheMenu() {
        VersusTab tab = open("?bot=3").start().lose().start().lose();
        String link = tab.sharedLink();
        tab = tab.reload();
        assertThat(tab.headline()).isEqualTo("You lose the match");
        assertThat(tab.sharedLink()).isEqualTo(link);
        assertThat(tab.press(VersusPresenter::watch).screen).isEqualTo(Screen.REPLAY);
        VersusTab later = open("");
        assertThat(later.press(VersusPresenter::showRecords).records.hasLast()).isTrue();
        assertThat(later.press(VersusPresenter::showLastMatch).sharedLink()).isEqualTo(link);
        assertThat(later.press(VersusPresenter::start).reload().screen).isEqualTo(Screen.READY);
    }
}
