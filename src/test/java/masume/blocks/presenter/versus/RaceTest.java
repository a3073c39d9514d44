package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.core.Figures;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static final Run SPRINT = Players.clumsy(new Setup(Mode.SPRINT, 7, 1), 600_000);
    private final FakeBrowser browser = new FakeBrowser();

    private VersusTab race(Run run) {
        return new VersusTab(browser, "versus/#race=" + run.replay().encode());
    }

    @Test
    void aReplayLeadsToARaceAgainstAllOfIt() {
        var tab = new BlocksTab(browser, "blocks/#replay=" + SPRINT.replay().encode());
        browser.pass(3000);
        assertThat(tab.press(BlocksPresenter::race).visited())
                .isEqualTo("versus/index.html#race=" + SPRINT.replay().encode());
    }

    @Test
    void theReplayRunsBesideThePlayerOnTheSamePieces() {
        VersusTab tab = race(SPRINT);
        assertThat(tab.note()).contains(Figures.clock(SPRINT.game().millis(), 3));
        assertThat(tab.start().own.game().previews()).isEqualTo(tab.rival.game().previews());
        assertThat(tab.after(10_000).rival.game().millis())
                .isEqualTo(tab.own.game().millis());
        assertThat(tab.rival.game().tally().pieces()).isPositive();
    }

    @Test
    void aQuickerPlayerWinsAndSharesASprintThatCanBeRacedInTurn() {
        VersusTab tab = race(SPRINT).start().playOut();
        int millis = tab.own.game().millis();
        assertThat(tab.headline()).isEqualTo("You win the race");
        assertThat(tab.note()).isEqualTo(Figures.decimal(SPRINT.game().millis() - millis, 3) + " s ahead");
        assertThat(tab.sharedLink()).startsWith("blocks/#replay=");
        assertThat(Players.endOf(Replay.decode(tab.sharedLink().replaceFirst(".*=", "")))
                        .game()
                        .millis())
                .isEqualTo(millis);
        assertThat(browser.storage).doesNotContainKey("masume.blocks.results");
    }

    @Test
    void aSlowerOneMayStillFinish() {
        Run quick = Players.endOf(
                Replay.decode(race(SPRINT).start().playOut().sharedLink().replaceFirst(".*=", "")));
        VersusTab tab = race(quick).start().after(2000).playOut();
        assertThat(tab.headline()).isEqualTo("You lose the race");
        assertThat(tab.note()).endsWith("s behind");
    }

    @Test
    void toppingOutLosesAndRestartBeginsAgainAtAnyTime() {
        VersusTab tab = race(SPRINT).start().after(5000).tap(Action.RESTART).after(1600);
        assertThat(tab.rival.game().millis()).isLessThan(200);
        assertThat(tab.lose().headline()).isEqualTo("You lose the race");
    }

    @Test
    void onlyASprintOrADailyCanBeRaced() {
        assertThat(race(Players.clumsy(new Setup(Mode.DAILY, 1, 1), 5000)).note())
                .contains("does not get there");
        VersusTab tab = race(Players.clumsy(new Setup(Mode.DIG, 1, 1), 5000));
        assertThat(tab.notices.text()).contains("Only a sprint or a daily");
        assertThat(tab.screen).isEqualTo(Screen.READY);
    }

    @Test
    void aPausedRaceGoesOnAfterAReloadAndAFinishedOneKeepsItsResult() {
        VersusTab tab = race(SPRINT)
                .start()
                .placeWell()
                .after(3000)
                .placeWell()
                .press(VersusPresenter::pause)
                .after(20);
        int millis = tab.own.game().millis();
        tab = tab.reload().after(20);
        assertThat(tab.screen).isEqualTo(Screen.PAUSED);
        assertThat(List.of(tab.own.game().millis(), tab.rival.game().millis())).containsOnly(millis);
        String link = tab.start().playOut().sharedLink();
        assertThat(tab.reload().headline()).isEqualTo("You win the race");
        assertThat(race(SPRINT).sharedLink()).isEqualTo(link);
    }

    @Test
    void ifNeitherFinishesTheLinesDecide() {
        Run unfinished =
                Players.clumsy(new Setup(Mode.SPRINT, 7, 1), SPRINT.game().millis() / 2);
        VersusTab tab = race(unfinished).start().lose().press(VersusPresenter::share);
        assertThat(tab.headline()).isEqualTo("You lose the race");
        assertThat(tab.copied)
                .startsWith("Blocks, a race: 0 lines against "
                        + unfinished.game().tally().lines() + " lines.");
    }

    @Test
    void aTabThatWasOpenAllAlongDoesNotPutItsStartOverARace() {
        VersusTab stale = race(SPRINT);
        VersusTab tab = race(SPRINT)
                .start()
                .placeWell()
                .after(5000)
                .press(VersusPresenter::pause)
                .after(20);
        int millis = tab.own.game().millis();
        stale.start().placeWell().press(VersusPresenter::pause);
        assertThat(tab.reload().after(20).own.game().millis()).isEqualTo(millis);
    }
}
