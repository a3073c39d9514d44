package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import masume.core.Rng;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.endless.presenter.play.Tutorial;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

/** The day's target, the run of days, the milestones and the tutorial. */
class GoalsTest {
    private final FakeBrowser browser = new FakeBrowser();
    private int finished;

    private void finish(EndlessTab tab, int patches) {
        for (int i = 0; i < patches; i++) {
            Seeded.finish(tab, 64 * ++finished, 200, () -> browser.pass(20));
        }
    }

    @Test
    void daysInARowCountAndAMissedDayEndsThem() {
        var tab = new EndlessTab(browser, FakeInternet.WORLD);
        for (int day = 1; day <= 7; day++) {
            assertThat(tab.goals.today() + " " + tab.goals.days()).isEqualTo("0 " + (day - 1));
            finish(tab, tab.goals.target() + day % 2);
            assertThat(tab.goals.days()).isEqualTo(day);
            browser.passMidnight();
            tab = tab.reload();
        }
        assertThat(tab.goals.milestones()).isEqualTo(0b11011);
        browser.passMidnight();
        tab.turnTo();
        assertThat(tab.goals.days()).isZero();
        finish(tab, tab.goals.target());
        assertThat(tab.goals.days() + " " + tab.goals.milestones()).isEqualTo("1 " + 0b11011);
    }

    @Test
    void twoTabsCountAPatchOnce() {
        var first = new EndlessTab(browser, FakeInternet.WORLD);
        var second = new EndlessTab(browser, FakeInternet.WORLD);
        finish(second, 1);
        assertThat(List.of(first.goals.patches(), second.goals.patches())).containsOnly(1);
        assertThat(second.notices.text()).contains("Milestone: A first patch");
    }

    @Test
    void theTutorialPointsAtAMineThenAtASafeCellAndEndsWithAMove() {
        int pointed = 0;
        for (int seed = 0; seed < 100; seed++) {
            var own = new FakeBrowser();
            var tab = new EndlessTab(own, "endless/?seed=" + seed);
            own.pass(50);
            Tutorial tutorial = tab.presenter.board().tutorial();
            int mines = Rng.seedOf("" + seed);
            Predicate<Place> isMine =
                    it -> Mines.seeded(mines).isMine(it.x(), it.y(), new Terrain(mines, 0).chance(it.x(), it.y()));
            Place mine = tutorial.target();
            if (mine == null) {
                continue;
            }
            assertThat(mine).matches(isMine);
            tab.flag(mine.x(), mine.y());
            own.pass(50);
            assertThat(tab.step).isEqualTo(Tutorial.Step.OPEN);
            Place safe = tutorial.target();
            if (safe != null) {
                pointed++;
                assertThat(safe).matches(isMine.negate());
                tab.click(Request.Click.Kind.OPEN, safe.x(), safe.y());
                own.pass(50);
                assertThat(tab.step).isEqualTo(Tutorial.Step.MOVE);
                tab.lookAt(60, 60);
                own.pass(50);
                assertThat(tab.reload().tutorial).isFalse();
            }
        }
        assertThat(pointed).as("worlds in which both steps point").isGreaterThan(70);
    }
}
