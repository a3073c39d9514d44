package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import masume.about.presenter.AboutTab;
import masume.blocks.presenter.coach.CoachTab;
import masume.blocks.presenter.drill.DrillTab;
import masume.blocks.presenter.drill.DrillView;
import masume.home.presenter.HomeTab;
import masume.mines.Games;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.table.Gesture;
import masume.mines.solver.Hint;
import masume.mines.solver.hint.Hinter;
import masume.page.FakeBrowser;
import masume.page.daily.Advice;
import masume.page.daily.Mistakes;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
    private final FakeBrowser browser = new FakeBrowser();

    /** On a no-guess board, every guess is needless. */
    private static MinesTab loseNeedlessly(FakeBrowser where, int seed) {
        return new MinesTab(where, "mines/?level=expert&noguess=1&seed=" + seed).lose();
    }

    private static long kept(FakeBrowser where) {
        return where.storage.keySet().stream()
                .filter(key -> key.contains(".mistake."))
                .count();
    }

    private int dueAfter(int days) {
        browser.sleep((long) days * FakeBrowser.DAY_MILLIS);
        return new LearnTab(browser, "learn/").today.due;
    }

    private LearnTab next() {
        return new LearnTab(browser, "learn/#mistakes");
    }

    @Test
    void aNeedlessGuessComesBackAfterADayAndThenAfterFourUntilItIsSolvedTwice() {
        loseNeedlessly(browser, 1);
        assertThat(dueAfter(0)).isZero();
        assertThat(dueAfter(1)).isOne();
        assertThat(next().slip().reload().answerRightly().today.result).isEqualTo("This one comes back tomorrow.");
        assertThat(dueAfter(0)).isZero();
        assertThat(dueAfter(1)).isOne();
        assertThat(next().answerRightly().reload().answerRightly().today.result)
                .isEqualTo("It comes back once more, in 4 days.");
        assertThat(dueAfter(3)).isZero();
        assertThat(dueAfter(1)).isOne();
        assertThat(next().answerRightly().today.result).isEqualTo("This one will not come back.");
        assertThat(dueAfter(100)).isZero();
        assertThat(next().screen).isEqualTo(LearnView.Screen.MENU);
    }

    @Test
    void aReviewAddsThePausesOnPatternsOfOnesOwnGameAndNothingOfAFriends() {
        MinesTab mines = new MinesTab(browser, "mines/?level=intermediate&noguess=medium&seed=3").play(1);
        while (!mines.game.state().isOver()) {
            Hinter hinter = Games.hinter(mines.game);
            browser.pass(hinter.idea().takesOneNumber() ? 0 : 5000 + mines.game.clicks());
            for (int cell : hinter.hint().cells()) {
                mines.gesture(hinter.hint().verdict() == Hint.Verdict.MINE ? Gesture.FLAG : Gesture.OPEN, cell);
            }
        }
        String review = mines.replayLink().replace("mines/#replay", "learn/#review");
        var friend = new FakeBrowser();
        new LearnTab(friend, review);
        assertThat(kept(friend) + kept(browser)).isZero();

        new LearnTab(browser, review).reload();
        assertThat(kept(browser)).isBetween(1L, 3L);
        Advice advice = mines.records().advice();
        assertThat(mines.words(advice.sentence())).containsPattern("1-[12]|two numbers");
        assertThat(new LearnTab(browser, advice.folder() + "/#" + advice.fragment()).screen)
                .isEqualTo(LearnView.Screen.ASKING);
    }

    @Test
    void aWatchedLossAndOneInAnArticleAreNotKept() {
        new MinesTab(browser, loseNeedlessly(new FakeBrowser(), 1).replayLink())
                .press(page -> page.rounds().closeReplay());
        new MinesTab(browser, "mines/?level=expert&noguess=1&seed=1&embed=1").lose();
        assertThat(kept(browser)).isZero();
    }

    @Test
    void thirtyAreKeptThreeComeInADayAndOneThatIsUnderWayStays() {
        loseNeedlessly(browser, 0).close();
        dueAfter(1);
        String first = next().answerRightly().url();
        for (int seed = 1; seed <= 40; seed++) {
            loseNeedlessly(browser, seed).close();
        }
        assertThat(kept(browser)).isEqualTo(Mistakes.MOST_KEPT);
        assertThat(dueAfter(4)).isEqualTo(3);
        assertThat(new HomeTab(browser).dailies).containsEntry("learn", "open +3");

        new LearnTab(browser, "learn/#today").answerRightly();
        assertThat(new HomeTab(browser).addresses).containsEntry("learn", "learn/index.html#mistakes");
        LearnTab tab = next();
        assertThat(tab.url()).isEqualTo(first);
        assertThat(tab.answerRightly().today.next).isEqualTo("Your mistakes: 2 to solve");
        tab.press(page -> page.today().goOn())
                .answerRightly()
                .press(page -> page.today().goOn())
                .answerRightly();
        assertThat(dueAfter(0)).isZero();
    }

    @Test
    void aBackupCarriesThemAndAnOldOneTakesNothingBack() {
        loseNeedlessly(browser, 1);
        String old = new AboutTab(browser).export();
        dueAfter(1);
        next().answerRightly();
        new AboutTab(browser).importFile(old);
        assertThat(dueAfter(1)).isZero();

        var other = new FakeBrowser();
        other.sleep(2L * FakeBrowser.DAY_MILLIS);
        new AboutTab(other).importFile(old);
        assertThat(new LearnTab(other, "learn/").today.due).isOne();
        new AboutTab(other).importFile(new AboutTab(browser).export());
        assertThat(new LearnTab(other, "learn/").today.due).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1:", "1:0,2,0,0,0", "1:0,2\n", "1:a,b,c,d,e,f\n1?", "2:0,2,0,0,0,one-one\n1?"})
    void oneThatCannotBeReadIsSetAside(String stored) {
        browser.storage.put("masume.mistake.learn.5", stored);
        assertThat(dueAfter(0)).isZero();
        assertThat(browser.storage).containsValue(stored).doesNotContainKey("masume.mistake.learn.5");
    }

    @Test
    void whatVersionOneStoredOpens() {
        browser.storage.putAll(Fixtures.entries("today-1.tsv"));
        assertThat(dueAfter(1)).isOne();
        assertThat(next().answerRightly().today.result).contains("4 days");
        assertThat(new LearnTab(browser, "learn/#today=2026-12-25").answerRightly().today.result)
                .isEqualTo("✅ 0:07 ❌1");
        assertThat(new DrillTab(browser, "drill/#mistakes").solveByHints().screen)
                .isEqualTo(DrillView.Screen.SOLVED);
        assertThat(new CoachTab(browser, "coach/").games).hasSize(1);
    }
}
