package masume.visits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.controls.Action;
import masume.core.Figures;
import masume.mines.Standing;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.table.Gesture;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The second release's games, results, settings and replays open as it showed them. */
class ReleasedGamesTest {
    @ParameterizedTest
    @EnumSource
    void everyGameIsAtItsAddress(SecondRelease kept) {
        FakeBrowser browser = kept.browser();

        assertThat(Fixtures.table("release-2/games.tsv"))
                .hasSize(10)
                .allSatisfy(
                        row -> assertThat(shownAt(browser, row[0])).as(row[0]).isEqualTo(row[1]));
        assertThat(browser.storage.keySet()).noneMatch(key -> key.contains(".unreadable."));
    }

    /** The score and the time, or the covered cells and the flags. */
    private static String shownAt(FakeBrowser browser, String path) {
        if (path.startsWith("mines")) {
            var tab = new MinesTab(browser, path);
            return tab.game.field().rest() + " " + tab.game.field().flags();
        }
        var game = new BlocksTab(browser, path).game;
        var goal = game.setup().mode().goal();
        return game.tally().score() + " "
                + Figures.clock(goal.isTimed() ? goal.millis() - game.millis() : game.millis(), 1);
    }

    @ParameterizedTest
    @EnumSource
    void gamesOfBlocksAreOffered(SecondRelease kept) {
        assertThat(new BlocksTab(kept.browser(), "blocks/").waitingNames())
                .containsExactlyInAnyOrder(
                        "Ultra (embedded) · 0:01",
                        "Daily 2026-12-30 · 0:01",
                        "Dig (seeded) · 0:01",
                        "Marathon, from level 7 · 0:00",
                        "Zen · 0:02",
                        "Zen · 0:00");
    }

    @ParameterizedTest
    @EnumSource
    void roundsOfMinesweeperAreOffered(SecondRelease kept) {
        assertThat(new MinesTab(kept.browser(), "mines/").waitingNames())
                .containsExactlyInAnyOrder(
                        "Daily 2026-12-30 · 0:01",
                        "Expert (shared) · 0:17",
                        "Expert (seeded) · 0:00",
                        "Intermediate (link) · 0:01",
                        "Beginner · 0:02");
    }

    @ParameterizedTest
    @EnumSource
    void aReplacedGameCanBeTakenUpAgain(SecondRelease kept) {
        assertThat(shownAt(kept.browser(), "blocks/?game=blocks.game.zen.replaced.1526003966"))
                .isEqualTo("372 0:02.4");
    }

    @ParameterizedTest
    @EnumSource
    void theRoundThatWasLeftPausedStillIs(SecondRelease kept) {
        assertThat(new MinesTab(kept.browser(), "mines/?daily=1").paused).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void theBestSprintIsListed(SecondRelease kept) {
        assertThat(new BlocksTab(kept.browser(), "blocks/").bests.rows())
                .map(row -> row.result() + " " + row.lines() + " " + row.pace() + " " + row.date())
                .containsExactly("0:13.777 41 7.91 2026-12-30");
    }

    @ParameterizedTest
    @EnumSource
    void theBestSprintCanBeWatchedToItsEnd(SecondRelease kept) {
        FakeBrowser browser = kept.browser();
        var tab = new BlocksTab(browser, "blocks/");

        tab.press(page -> page.watchBest(tab.bests.rows().get(0).replay()));
        browser.pass(14_000);

        assertThat(tab.game.tally().score()).isEqualTo(18_377);
    }

    @ParameterizedTest
    @EnumSource
    void theWonRoundIsInTheRecords(SecondRelease kept) {
        var beginner = new MinesTab(kept.browser(), "mines/").records().boards().get(0);

        assertThat(beginner.usual().wins()).map(Standing::millisOf).containsExactly(4241);
    }

    @ParameterizedTest
    @CsvSource({
        "blocks.mode, sprint",
        "blocks.level, 3",
        "blocks.das, 95",
        "blocks.arr, 12",
        "blocks.soft-drop, 30",
        "blocks.countdown, off",
        "blocks.music-volume, 35",
        "blocks.effects-volume, 60",
        "blocks.mute-effects, on",
        "mines.no-guess, on",
        "mines.difficulty, medium",
        "mines.sound, on",
        "mines.quiet-ending, on"
    })
    void everySettingHolds(String name, String value) {
        assertThat(SecondRelease.values()).allSatisfy(kept -> {
            FakePage tab = name.startsWith("blocks")
                    ? new BlocksTab(kept.browser(), "blocks/")
                    : new MinesTab(kept.browser(), "mines/");
            assertThat(tab.setting(name)).isEqualTo(value);
        });
    }

    @ParameterizedTest
    @EnumSource
    void reboundKeysHold(SecondRelease kept) {
        var keys = new BlocksTab(kept.browser(), "blocks/").keys;

        assertThat(List.of("KeyH", "ArrowLeft", "KeyV", "Space", "ControlLeft", "KeyC"))
                .map(keys::actionOf)
                .containsExactly(Action.LEFT, Action.LEFT, Action.HARD_DROP, null, Action.HOLD, null);
    }

    @Test
    void aSharedSprintGivesItsResult() {
        BlocksTab tab =
                new BlocksTab(new FakeBrowser(), SecondRelease.link("sprint")).press(BlocksPresenter::closeReplay);
        String pace = Figures.perSecond(tab.game.tally().pieces(), tab.game.millis());

        assertThat(List.of(tab.ending.result(), pace, tab.ending.keys().perPiece()))
                .containsExactly("0:13.777", "7.91", "20.54");
    }

    @Test
    void aSharedRoundGivesItsResult() {
        var ending = new MinesTab(new FakeBrowser(), SecondRelease.link("round"))
                .press(page -> page.rounds().closeReplay())
                .ending;

        assertThat(List.of(ending.won(), ending.millis(), ending.threeBv(), ending.clicks()))
                .containsExactly(true, 4241, 18, 20);
    }

    @Test
    void aSharedBoardOpensAtItsMarkedStartAsItDidForItsSender() {
        var tab = new MinesTab(new FakeBrowser(), SecondRelease.link("board"));
        int marked = tab.highlights.keySet().iterator().next();

        tab.gesture(Gesture.CLICK, marked);

        assertThat(tab.game.field().rest()).isEqualTo(455);
    }
}
