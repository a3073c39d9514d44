package masume.visits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.about.presenter.AboutTab;
import masume.blocks.Game;
import masume.blocks.Goal;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.KeyBindings;
import masume.core.Figures;
import masume.endless.presenter.EndlessTab;
import masume.mines.files.BoardWriter;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.storage.Aside;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All that a visitor of the first release had, captured from it on 2026-12-25, opens as that release showed it. */
class ReleasedDataTest {
    private final FakeBrowser browser = new FakeBrowser();

    private void restore(boolean fromBackup) {
        if (fromBackup) {
            new AboutTab(browser).importFile(Fixtures.text("release-1/backup.txt"));
        } else {
            browser.storage.putAll(Fixtures.entries("release-1/local-storage.tsv"));
            browser.database.entries.putAll(Fixtures.entries("release-1/indexed-db.tsv"));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyGameIsAtItsAddress(boolean fromBackup) {
        restore(fromBackup);

        assertThat(Fixtures.table("release-1/games.tsv"))
                .hasSize(17)
                .allSatisfy(row -> assertThat(shownAt(row[0])).as(row[0]).isEqualTo(row[1]));
        assertThat(browser.storage.keySet()).noneMatch(Aside.UNREADABLE::marks);
    }

    /** The score and the time, the cells that are left, or the score. */
    private String shownAt(String path) {
        if (path.startsWith("blocks")) {
            Game game = new BlocksTab(browser, path).game;
            Goal goal = game.setup().mode().goal();
            return game.tally().score() + " "
                    + Figures.clock(goal.isTimed() ? goal.millis() - game.millis() : game.millis(), 1);
        }
        return ""
                + (path.startsWith("mines")
                        ? new MinesTab(browser, path).game.field().rest()
                        : new EndlessTab(browser, path).score);
    }

    @Test
    void everyGameIsStillOfferedAYearLater() {
        restore(false);
        browser.sleep(365L * FakeBrowser.DAY_MILLIS);

        assertThat(new BlocksTab(browser, "blocks/").waitingNames())
                .hasSize(8)
                .contains("Daily 2026-12-25 · 0:00", "Zen (seeded) · 0:00");
        assertThat(new MinesTab(browser, "mines/").waitingNames())
                .hasSize(5)
                .contains("Daily 2026-12-25 · 0:00", "Intermediate (shared) · 0:00");
    }

    @ParameterizedTest
    @CsvSource({
        "blocks.mode, dig", "blocks.das, 110", "blocks.arr, 0", "blocks.soft-drop, 41", "blocks.demo, off",
                "blocks.finesse, on",
        "blocks.patterns, on", "blocks.mute-music, on", "mines.skin, paper", "mines.large, on", "mines.opening, on",
                "mines.questions, on"
    })
    void everySettingHolds(String name, String value) {
        restore(false);

        FakePage tab = name.startsWith("blocks") ? new BlocksTab(browser, "blocks/") : new MinesTab(browser, "mines/");

        assertThat(tab.setting(name)).isEqualTo(value);
    }

    @Test
    void reboundKeysHoldAndOutlastAnotherChange() {
        restore(false);
        var tab = new BlocksTab(browser, "blocks/");
        tab.keys.await(Action.UNDO, 1);
        tab.keys.capture("KeyB", "B");

        KeyBindings keys = tab.reload().keys;

        assertThat(keys.actionOf("KeyQ")).isEqualTo(Action.HARD_DROP);
        assertThat(keys.actionOf("KeyJ")).isEqualTo(Action.LEFT);
        assertThat(keys.actionOf("ShiftLeft")).isNull();
        assertThat(keys.actionOf("Escape")).isEqualTo(Action.PAUSE);
    }

    @Test
    void keysOfTheSecondVersionOpenToo() {
        browser.storage.putAll(Fixtures.entries("local-storage-2.tsv"));

        assertThat(new BlocksTab(browser, "blocks/").keys.actionOf("KeyQ")).isEqualTo(Action.HARD_DROP);
    }

    @Test
    void resultsPauseNicknameAndViewHold() {
        restore(false);

        assertThat(new BlocksTab(browser, "blocks/?mode=ultra").bests.best()).isEqualTo("374");
        var mines = new MinesTab(browser, "mines/");
        assertThat(mines.records().boards().get(0).usual().games()).isOne();
        assertThat(mines.paused).isTrue();
        var endless = new EndlessTab(browser, "endless/");
        assertThat(endless.name()).isEqualTo("ます");
        assertThat(endless.presenter.board().camera().zoom()).isEqualTo(40);
        assertThat(endless.tutorial).isFalse();
    }

    @Test
    void sharedReplaysGiveTheirResults() {
        List<String[]> links = Fixtures.table("release-1/links.tsv");

        assertThat(new BlocksTab(browser, links.get(0)[0])
                        .press(BlocksPresenter::closeReplay)
                        .ending
                        .result())
                .isEqualTo(links.get(0)[1]);
        assertThat(""
                        + new MinesTab(browser, links.get(1)[0])
                                .press(page -> page.rounds().closeReplay())
                                .ending
                                .threeBv())
                .isEqualTo(links.get(1)[1]);
    }

    @Test
    void seedsDealTheSameBoards() {
        assertThat(Fixtures.table("release-1/seeded-boards.tsv")).hasSize(4).allSatisfy(row -> {
            String[] first = row[1].split(" ");
            MinesTab tab = new MinesTab(browser, row[0]).click(Integer.parseInt(first[0]), Integer.parseInt(first[1]));
            assertThat(BoardWriter.toText(tab.game.field().layout()).strip().replace('\n', '/'))
                    .as(row[0])
                    .isEqualTo(row[2]);
        });
    }

    @Test
    void seedsDealTheSamePieces() {
        assertThat(Fixtures.table("release-1/seeded-pieces.tsv")).hasSize(4).allSatisfy(row -> {
            Game game = new BlocksTab(browser, row[0]).start().game;
            String upcoming = IntStream.range(0, 69)
                    .mapToObj(i -> game.upcoming(i).name())
                    .collect(Collectors.joining());
            assertThat(game.piece().shape() + upcoming).as(row[0]).isEqualTo(row[1]);
        });
    }
}
