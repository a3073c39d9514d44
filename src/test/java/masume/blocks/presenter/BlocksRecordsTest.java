package masume.blocks.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import masume.blocks.presenter.saves.PersonalBests;
import masume.core.Results;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

/** Records with their dates and replays, the pace against the best, and sharing. */
class BlocksRecordsTest {
    private final FakeBrowser browser = new FakeBrowser();

    private BlocksTab open(String query) {
        return new BlocksTab(browser, "blocks/" + query);
    }

    private List<String> keptReplays() {
        return browser.storage.keySet().stream()
                .filter(key -> key.startsWith("masume.blocks.best."))
                .toList();
    }

    @Test
    void theBestFiveKeepTheirReplaysAndNoOthersDo() {
        BlocksTab tab = open("?mode=zen");
        for (int pieces : new int[] {9, 3, 30, 12, 6, 20, 1, 15}) {
            tab.start().play(pieces).press(BlocksPresenter::end);
        }

        assertThat(keptReplays()).hasSize(5);
        assertThat(tab.bests.rows()).hasSize(5);
        for (PersonalBests.Row row : tab.bests.rows()) {
            tab.press(page -> page.watchBest(row.replay()))
                    .press(page -> page.replayPlayer().seek(page.replayPlayer().length()));
            browser.pass(20);
            assertThat("" + tab.game.tally().score()).isEqualTo(row.result());
            assertThat(row.date()).isEqualTo("2026-12-25");
        }
    }

    @Test
    void closingABestLeadsBackToThePausedGame() {
        BlocksTab tab = open("?mode=zen").start().play(3).press(BlocksPresenter::end);
        String best = tab.bests.rows().get(0).replay();
        tab.start().play(7).pause().press(page -> page.watchBest(best)).press(BlocksPresenter::closeReplay);

        assertThat(tab.screen).isEqualTo(BlocksView.Screen.PAUSED);
        assertThat(tab.pieces()).isEqualTo(7);
    }

    @Test
    void aNewBestIsStillOneAfterItsReplay() {
        BlocksTab tab = open("?mode=zen").start().play(3).press(BlocksPresenter::end);

        tab.press(BlocksPresenter::watch).press(BlocksPresenter::closeReplay);

        assertThat(tab.ending.isBest()).isTrue();
    }

    @Test
    void aDailyListsOtherDaysAndKeepsTheReplaysOfAWeek() {
        for (int day = 0; day < 10; day++) {
            open("?mode=daily").start().play(200).close();
            browser.passMidnight();
        }

        PersonalBests.Table bests = open("?mode=daily").bests;
        assertThat(bests.best()).isEqualTo("–");
        assertThat(bests.rows()).hasSize(7).allMatch(row -> row.place().isEmpty() && row.replay() != null);
        assertThat(bests.rows().get(0).date()).isEqualTo("2027-01-03");
        assertThat(keptReplays()).hasSize(8);
    }

    @Test
    void thePaceIsAgainstTheSameLineOfTheBest() {
        BlocksTab tab = open("?mode=daily").start().play(200);
        assertThat(tab.pace).isNull();

        tab.start();
        browser.pass(400);
        assertThat(tab.pace).isNull();
        assertThat(tab.play(200).pace)
                .isEqualTo(tab.game.millis()
                        - Results.decode(browser.storage.get("masume.blocks.results"))
                                .list()
                                .get(0)
                                .figure(1))
                .isPositive();
    }

    @Test
    void aBestWithoutItsLinesCountsAsEven() {
        browser.storage.put("masume.blocks.results", "1\nsprint,5,0,4000000,40,100");
        BlocksTab tab = open("?mode=sprint").start();
        while (tab.game.tally().lines() == 0) {
            tab.play(1);
        }

        assertThat(tab.pace)
                .isCloseTo(tab.game.millis() - 100_000 * tab.game.tally().lines(), within(40));
        assertThat(tab.bests.rows().get(0).replay()).isNull();
    }

    @Test
    void aResultIsSharedAsALineAndItsLink() {
        BlocksTab tab = open("?mode=ultra").start().topOut().press(BlocksPresenter::share);

        assertThat(tab.copied)
                .startsWith(
                        "Blocks, Ultra. Score: " + tab.ending.result() + "\n" + FakeBrowser.SITE + "blocks/#replay=b1");
    }
}
