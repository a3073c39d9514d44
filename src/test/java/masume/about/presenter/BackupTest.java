package masume.about.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeMap;
import masume.core.Backups;
import masume.endless.presenter.EndlessTab;
import masume.mines.Level;
import masume.mines.presenter.MinesPresenter;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import masume.page.storage.Aside;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final FakeBrowser elsewhere = new FakeBrowser(2);

    private String busyBackup() {
        new MinesTab(elsewhere, "mines/").lose().press(MinesPresenter::newGame).play(1);
        new EndlessTab(elsewhere, "endless/").close();
        return new AboutTab(elsewhere).export();
    }

    @Test
    void resultsAreJoinedAndASecondImportChangesNothing() {
        String file = busyBackup();
        browser.pass(60_000);
        new MinesTab(browser, "mines/").lose().close();
        new AboutTab(browser).importFile(file);
        var stored = new TreeMap<>(browser.storage);
        var worlds = new TreeMap<>(browser.database.entries);

        new AboutTab(browser).importFile(file);

        assertThat(browser.storage).isEqualTo(stored);
        assertThat(browser.database.entries).isEqualTo(worlds);
        assertThat(new MinesTab(browser, "mines/")
                        .records()
                        .boards()
                        .get(0)
                        .noGuess()
                        .games())
                .isEqualTo(2);
    }

    @Test
    void anOldBackupsVisitsDoNotExpireOnArrival() {
        String board = new MinesTab(elsewhere, "mines/?seed=a").play(1).board();
        browser.sleep(100L * FakeBrowser.DAY_MILLIS);

        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());

        assertThat(new MinesTab(browser, "mines/?seed=a").board()).isEqualTo(board);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutRoomForEitherHalfNothingChanges(boolean databaseIsFull) {
        String file = busyBackup();
        new MinesTab(browser, "mines/").start(Level.EXPERT).play(3).close();
        var before = new TreeMap<>(browser.storage);
        browser.database.full = databaseIsFull;
        if (!databaseIsFull) {
            browser.fillStorage();
        }

        assertThat(new AboutTab(browser).importFile(file).notices.text()).startsWith("Nothing was imported");

        assertThat(browser.storage).isEqualTo(before);
        assertThat(browser.database.entries).isEmpty();
    }

    @Test
    void aWrongOrCutOffFileIsRefusedAndChangesNothing() {
        String file = busyBackup();

        assertThat(new AboutTab(browser)
                        .importFile(file.substring(0, 3000))
                        .notices
                        .text())
                .contains("damaged or cut off");
        assertThat(new AboutTab(browser)
                        .importFile(Fixtures.text("board-1.txt"))
                        .notices
                        .text())
                .contains("another kind");
        assertThat(browser.storage).isEmpty();
    }

    @Test
    void anotherProjectsKeysAreNotExported() {
        browser.storage.put("other.project", "secret");

        assertThat(Backups.decode(new AboutTab(browser).export()).stored()).isEmpty();
    }

    @Test
    void aBoardWhoseNameEndsLikeResultsIsNotReadAsThose() {
        new EndlessTab(elsewhere, "endless/?board=my.results").close();

        assertThat(new AboutTab(browser)
                        .importFile(new AboutTab(elsewhere).export())
                        .notices
                        .text())
                .isEqualTo("Imported.");
    }

    @Test
    void aWorldThatIsKeptBesideTakesNoNameThatTheFileBrings() {
        for (String name : List.of("abc", "before-import-2026-12-25", "imported-2026-12-25")) {
            new EndlessTab(elsewhere, "endless/?board=" + name).close();
        }
        new EndlessTab(browser, "endless/?board=abc").close();
        String own = browser.database.entries.get("abc/board");
        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());
        List<String> brought = elsewhere.database.entries.values().stream()
                .filter(sheet -> sheet.startsWith("w1."))
                .toList();
        assertThat(brought).isNotEmpty();
        assertThat(browser.database.entries.values()).contains(own).containsAll(brought);
    }

    @Test
    void anEndedGameFromTheFileDoesNotPileUp() {
        new MinesTab(elsewhere, "mines/").lose().close();
        new MinesTab(browser, "mines/").play(1).close();
        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());
        new MinesTab(browser, "mines/");
        assertThat(browser.storage.keySet()).noneMatch(Aside.KEPT::marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            versus.beaten         | 1:3              | 1:1             | 1:3
            learn.solved.one-one  | 1:2              | 1:10            | 1:10
            endless.tutored       | 1:on             | 1:off           | 1:on
            versus.room           | 1:own            | 1:other         | 1:own
            theme                 | 1:dark           | 1:light         | 1:light
            endless.goals         | 1:9,2,8,3,30,3   | 1:7,4,7,2,21,9  | 1:9,2,8,3,30,11
            endless.goals         | 1:9,4,9,1,4,1    | 1:9,1,8,6,40,3  | 1:9,4,9,7,40,3
            endless.goals         | 1:9,4,9,1,4,1    | 1:7,5,7,6,40,3  | 1:9,4,9,1,40,3
            learn.solved.one-one  | 1:2              | 2:later         | 1:2
            """)
    void progressTakesTheHigherAndOnlyASettingIsReplaced(String name, String own, String arriving, String joined) {
        browser.storage.put("masume.setting." + name, own);
        elsewhere.storage.put("masume.setting." + name, arriving);
        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());
        assertThat(browser.storage).containsEntry("masume.setting." + name, joined);
    }

    @Test
    void anExportWithoutTheDatabaseSaysSo() {
        browser.database.available = false;
        var about = new AboutTab(browser);

        about.export();

        assertThat(about.notices.text()).contains("no endless worlds");
    }

    @Test
    void whatIsPlayedDuringASlowImportIsNotWrittenOver() {
        String file = busyBackup();
        browser.pass(60_000);
        var about = new AboutTab(browser);
        about.pick(file);
        browser.slow = true;
        about.confirm();
        browser.pass(200);
        about.freeze();
        browser.slow = false;
        assertThat(about.notices.text()).doesNotContain("Imported");
        new MinesTab(browser, "mines/").lose().close();
        about.turnTo();
        browser.pass(1000);
        assertThat(about.notices.text()).contains("Imported");
        assertThat(new MinesTab(browser, "mines/")
                        .records()
                        .boards()
                        .get(0)
                        .noGuess()
                        .games())
                .isEqualTo(2);
    }
}
