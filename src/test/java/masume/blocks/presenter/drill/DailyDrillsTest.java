package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.coach.CoachTab;
import masume.blocks.presenter.controls.Action;
import masume.page.FakeBrowser;
import masume.page.daily.Advice;
import org.junit.jupiter.api.Test;

class DailyDrillsTest {
    private final FakeBrowser browser = new FakeBrowser();

    private static String loseAndReview(FakeBrowser where) {
        return new BlocksTab(where, "blocks/?mode=marathon")
                .start()
                .play(8)
                .topOut()
                .press(BlocksPresenter::review)
                .visited()
                .replace("index.html", "");
    }

    @Test
    void goingBackOverSeveralPlacementsIsOneSlip() {
        DrillTab tab = new DrillTab(browser, "drill/#today")
                .tap(Action.UNDO, Action.HARD_DROP, Action.HARD_DROP, Action.UNDO, Action.UNDO, Action.RESTART)
                .tap(Action.HARD_DROP, Action.RESTART)
                .solveByHints();

        assertThat(tab.title).isEqualTo("Fri 2026-12-25 ★★★★★☆☆");
        assertThat(tab.today.result).endsWith(" ❌2 💡");
        assertThat(tab.press(page -> page.today().shareResult()).copied)
                .startsWith("Blocks puzzle 2026-12-25")
                .endsWith("drill/#today=2026-12-25");
    }

    @Test
    void aCostlyPlacementOfOnesOwnComesBackAndTheRecordsNameIt() {
        new CoachTab(browser, loseAndReview(browser));
        assertThat(new DrillTab(browser, "drill/").today.due).isZero();
        var blocks = new BlocksTab(browser, "blocks/?mode=marathon");
        Advice advice = blocks.bests.advice();
        assertThat(blocks.words(advice.sentence())).startsWith("What costs you most: ");
        assertThat(new DrillTab(browser, "drill/#" + advice.fragment()).title)
                .isEqualTo("From your game of 2026-12-25");

        browser.passMidnight();
        DrillTab tab = new DrillTab(browser, "drill/#today").solveByHints();
        assertThat(tab.today.next).startsWith("Your mistakes");
        assertThat(tab.press(DrillPresenter::nextDrill).solveByHints().today.result)
                .isEqualTo("This one comes back tomorrow.");
    }

    @Test
    void aFriendsGameAndTheExampleLeaveNoMistakes() {
        assertThat(new CoachTab(browser, loseAndReview(new FakeBrowser())).report.lessons())
                .isNotEmpty();
        new CoachTab(browser, "coach/#example");
        assertThat(browser.storage).isEmpty();
    }

    @Test
    void neitherAReloadNorTheMenuTakesAPlacementBackForFree() {
        DrillTab tab = new DrillTab(browser, "drill/#today")
                .tap(Action.HARD_DROP)
                .reload()
                .tap(Action.HARD_DROP);
        tab.press(page -> page.route().toMenu()).goToFragment("#today");
        while (tab.screen != DrillView.Screen.FAILED) {
            tab.tap(Action.HARD_DROP);
        }
        assertThat(tab.tap(Action.RESTART).solveByHints().today.result).endsWith(" ❌3 💡");
    }
}
