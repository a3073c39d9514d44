package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import masume.blocks.presenter.drill.DrillTab;
import masume.core.Day;
import masume.home.presenter.HomeTab;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import masume.page.daily.Today;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fake browser begins on Friday, 2026-12-25. */
class DailyPuzzleTest {
    private final FakeBrowser browser = new FakeBrowser();

    private static String shared(LearnTab tab) {
        return tab.press(page -> page.today().shareResult()).copied;
    }

    @Test
    void theSharedResultTellsTheTimeAndTheSlipsAndLeadsToThatDay() {
        var tab = new LearnTab(browser, "learn/#today");
        String board = tab.board();
        browser.pass(48_000);
        tab.slip().slip().answerRightly();

        assertThat(tab.occasion).isEqualTo("Fri 2026-12-25 ★★★★★☆☆");
        assertThat(shared(tab))
                .startsWith("Minesweeper puzzle 2026-12-25 ★★★★★☆☆ ✅ 0:48 ❌2")
                .endsWith("learn/#today=2026-12-25");
        browser.passMidnight();
        assertThat(new LearnTab(new FakeBrowser(7), tab.copiedLink()).board()).isEqualTo(board);
        assertThat(new LearnTab(browser, tab.copiedLink()).board()).isEqualTo(board);
        assertThat(new LearnTab(browser, "learn/#today").board()).isNotEqualTo(board);
    }

    @Test
    void neitherAReloadNorASecondGoMendsTheResult() {
        LearnTab tab = new LearnTab(browser, "learn/#today")
                .slip()
                .press(LearnPresenter::hint)
                .reload()
                .answerRightly();
        assertThat(tab.today.result).isEqualTo("✅ 0:00 ❌1 💡");
        assertThat(tab.reload().slip().answerRightly().today.result).isEqualTo("✅ 0:00 ❌1 💡");
    }

    @Test
    void allTheTimeInSightCountsAndNoOther() {
        var tab = new LearnTab(browser, "learn/#today");
        browser.pass(5000);
        browser.sleep(600_000);
        tab.turnTo();
        browser.pass(10_000);
        tab = tab.reload();
        browser.pass(20_000);
        tab.press(page -> page.route().toMenu());
        browser.pass(600_000);
        assertThat(tab.back().answerRightly().today.result).isEqualTo("✅ 0:35");
    }

    @Test
    void theFirstHintShowsWhereAndTheSecondWhy() {
        LearnTab tab = new LearnTab(browser, "learn/#today=2026-12-21").press(LearnPresenter::hint);
        assertThat(tab.verdict).contains("Look at the framed number");
        assertThat(tab.board()).doesNotContainPattern("[sm]");
        assertThat(tab.press(LearnPresenter::hint).board()).containsPattern("[sm]");
    }

    @Test
    void earlierDaysAreOnTheMenuAndLeadOnToToday() {
        LearnTab tab = new LearnTab(browser, "learn/")
                .press(page -> page.today().week().turn(-1));
        Day sunday = tab.today.week.get(6).day();
        assertThat(sunday.date()).isEqualTo("2026-12-20");

        assertThat(tab.press(page -> page.today().week().play(sunday)).answerRightly().today.next)
                .isEqualTo("Today's puzzle");
        assertThat(tab.press(page -> page.today().goOn()).answerRightly().today.next)
                .isEqualTo("What else is new today");
        assertThat(tab.press(page -> page.today().goOn()).visited()).isEqualTo("index.html#today");
        assertThat(new LearnTab(browser, "learn/").today.week)
                .map(day -> day.standing().name().charAt(0))
                .containsExactly('O', 'O', 'O', 'O', 'S', 'T', 'T');
    }

    @ParameterizedTest
    @CsvSource({"2026-12-26, comes on that day", "2026-02-30, is no date", "soon, is no date"})
    void aDayThatHasNoPuzzleIsRefusedWithTheCause(String date, String cause) {
        var tab = new LearnTab(browser, "learn/#today=" + date);
        assertThat(tab.screen).isEqualTo(LearnView.Screen.MENU);
        assertThat(tab.notices.all()).singleElement().asString().contains(cause);
    }

    @Test
    void anyDailyKeepsTheOneStreakButAnOldPuzzleMendsNone() {
        new LearnTab(browser, "learn/#today=2026-12-23").answerRightly();
        new LearnTab(browser, "learn/#today=2026-12-24").answerRightly();
        new DrillTab(browser, "drill/#today").solveByHints();
        browser.passMidnight();
        new MinesTab(browser, "mines/?daily=1").lose();
        new LearnTab(browser, "learn/#today").slip();

        var home = new HomeTab(browser);
        assertThat(home.streak).isEqualTo("3 days in a row");
        assertThat(home.dailies).isEqualTo(Map.of("blocks", "open", "drill", "open", "learn", "open", "mines", "done"));
    }

    @Test
    void aWrongAnswerShowsNoOtherAndADoubleTapIsOneSlip() {
        var tab = new LearnTab(browser, "learn/#today=2026-12-23");
        String board = tab.board();
        assertThat(tab.click(0, 0).click(0, 0).screen).isEqualTo(LearnView.Screen.WRONG);
        assertThat(tab.board()).isEqualTo(board);
        assertThat(tab.answerRightly().today.result).isEqualTo("✅ 0:00 ❌1");
    }

    @Test
    void aSolvedDayOpensWithItsResultToShare() {
        LearnTab tab = new LearnTab(browser, "learn/#today").answerRightly().reload();
        assertThat(tab.today.kind).isEqualTo(Today.Kind.DAILY_AGAIN);
        assertThat(tab.occasion).isEqualTo("Fri 2026-12-25 ✅ 0:00");
        assertThat(shared(tab)).contains("✅ 0:00");
    }

    @Test
    void aMenuThatIsOpenAtMidnightGetsTheNewDay() {
        var tab = new LearnTab(browser, "learn/");
        browser.pass(FakeBrowser.DAY_MILLIS);
        assertThat(tab.today.week.get(5).isToday()).isTrue();
    }
}
