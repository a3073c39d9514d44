package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.about.presenter.AboutTab;
import masume.endless.Block;
import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.EndlessView.State;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page with the real referee behind it, in one tab or several. */
class LocalWorldTest {
    private static final String SEEDED = "endless/?seed=a";

    private final FakeBrowser browser = new FakeBrowser();

    /** Far from the opening, where every cell is covered. */
    private EndlessTab open() {
        return new EndlessTab(browser, SEEDED + "&x=100&y=100");
    }

    private static int columnWith(boolean mine) {
        return IntStream.range(90, 110)
                .filter(x -> Seeded.isMine(x, 100) == mine)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void cellsAndScoreAreThereAfterAReload() {
        EndlessTab tab = open().flag(105, 105).click(Request.Click.Kind.OPEN, columnWith(false), 100);
        assertThat(tab.score).isPositive();

        EndlessTab reloaded = tab.reload();

        assertThat(reloaded.score).isEqualTo(tab.score);
        assertThat(reloaded.cell(105, 105)).isEqualTo(Cells.FLAGGED);
    }

    @Test
    void aMineFreezesThePlayerForThreeSeconds() {
        EndlessTab tab = open().click(Request.Click.Kind.OPEN, columnWith(true), 100);

        assertThat(tab.frozenSeconds).isEqualTo(3);
        assertThat(tab.flag(105, 105).cell(105, 105)).isEqualTo(Cells.COVERED);
        browser.pass(3000);
        assertThat(tab.flag(105, 105).cell(105, 105)).isEqualTo(Cells.FLAGGED);
    }

    @Test
    void theViewIsWhereItWasLeft() {
        var tab = new EndlessTab(browser, SEEDED);
        tab.act(() -> tab.presenter.board().pan(3200, -640));
        int x = tab.presenter.board().camera().middleX();

        assertThat(tab.reload().presenter.board().camera().middleX())
                .isEqualTo(x)
                .isGreaterThan(90);
    }

    static List<Named<Consumer<FakePage>>> waysToStop() {
        return List.of(
                Named.of("closed", FakePage::close),
                Named.of("left for a link", FakePage::leaveIntoCache),
                Named.of("frozen", FakePage::freeze));
    }

    @ParameterizedTest
    @MethodSource("waysToStop")
    void aSecondTabSeesTheFirstAndTakesOverFromIt(Consumer<FakePage> stop) {
        EndlessTab first = open();
        EndlessTab second = open().flag(101, 101);
        assertThat(first.cell(101, 101)).isEqualTo(Cells.FLAGGED);

        stop.accept(first);
        second.flag(102, 102);
        browser.pass(2000);

        assertThat(second.reload().cell(102, 102)).isEqualTo(Cells.FLAGGED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTabThatComesBackSeesWhatItMissedAndLosesNothing(boolean frozen) {
        EndlessTab first = open().flag(100, 100);
        (frozen ? (Runnable) first::freeze : (Runnable) first::leaveIntoCache).run();
        EndlessTab second = open();
        browser.pass(2000);
        second.flag(101, 101);

        first.turnTo();
        first.flag(102, 102).close();
        second.close();

        EndlessTab later = open();
        assertThat(List.of(100, 101, 102)).allMatch(at -> later.cell(at, at) == Cells.FLAGGED);
    }

    @Test
    void withoutLocksTwoTabsStillDoNotWriteOverEachOther() {
        browser.hasLocks = false;
        EndlessTab first = open();
        open().flag(101, 101);

        first.flag(102, 102);

        assertThat(first.notices.text()).contains("another tab");
        EndlessTab later = open();
        assertThat(List.of(101, 102)).allMatch(at -> later.cell(at, at) == Cells.FLAGGED);
    }

    @Test
    void aClosedConnectionIsReopenedWithoutAWord() {
        EndlessTab tab = open();
        browser.database.closeConnections();
        tab.flag(101, 101);
        browser.database.closeConnections();
        tab.act(() -> tab.presenter.board().pan(32 * 200, 0));
        browser.pass(20);

        assertThat(tab.cell(300, 100)).isEqualTo(Cells.COVERED);
        assertThat(tab.notices.all()).isEmpty();
        assertThat(open().cell(101, 101)).isEqualTo(Cells.FLAGGED);
    }

    @Test
    void aDatabaseThatStaysAwayIsWaitedForAndNeverCalledDamaged() {
        EndlessTab tab = open();
        browser.database.closeConnections();
        browser.database.available = false;
        tab.act(() -> tab.presenter.board().pan(32 * 200, 0));
        browser.pass(5000);
        assertThat(tab.notices.all())
                .singleElement()
                .asString()
                .contains("does not answer")
                .doesNotContain("[");

        browser.database.available = true;
        browser.pass(1000);

        assertThat(tab.notices.all()).isEmpty();
        assertThat(tab.cell(300, 100)).isEqualTo(Cells.COVERED);
    }

    @Test
    void movesThatAFullDatabaseRefusedAreWrittenOnceThereIsRoom() {
        EndlessTab tab = open();
        browser.database.full = true;
        assertThat(tab.flag(101, 101).notices.text()).contains("cannot save");

        browser.database.full = false;

        assertThat(tab.flag(90, 90).reload().cell(101, 101)).isEqualTo(Cells.FLAGGED);
    }

    @Test
    void withoutADatabaseItPlaysInMemoryAndSaysSo() {
        browser.database.available = false;
        EndlessTab tab = open();

        assertThat(tab.where).isEqualTo("Local, alone and not saved");
        assertThat(tab.flag(101, 101).cell(101, 101)).isEqualTo(Cells.FLAGGED);
    }

    @Test
    void aDamagedWorldIsReportedAndANewOneKeepsItAside() {
        new EndlessTab(browser, "endless/").close();
        browser.database.entries.put("default/block 0 0", "k1.broken");
        var tab = new EndlessTab(browser, "endless/");
        assertThat(tab.state).isEqualTo(State.OFFLINE);

        tab.takeOffer();

        assertThat(tab.confirm().state).isEqualTo(State.LOCAL);
        assertThat(browser.database.entries).containsValue("k1.broken");
    }

    @Test
    void aNewWorldAsksFirst() {
        EndlessTab tab = open().click(Request.Click.Kind.OPEN, columnWith(false), 100);

        assertThat(tab.menu(MenuPresenter::startNewWorld).score).isPositive();
        assertThat(tab.confirm().score).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTabThatIsOpenDuringAnImportTakesAWorldThatIsFurtherAndItsOwnIsKept(boolean hasLocks) {
        browser.hasLocks = hasLocks;
        var elsewhere = new FakeBrowser(2);
        EndlessTab further = new EndlessTab(elsewhere, SEEDED + "&x=100&y=100").flag(101, 101);
        Seeded.finish(further, 0, 0, () -> elsewhere.pass(200));
        EndlessTab tab = open().flag(102, 102);

        assertThat(new AboutTab(browser)
                        .importFile(new AboutTab(elsewhere).export())
                        .notices
                        .text())
                .startsWith("Imported.");
        tab.flag(103, 103).openDialog();

        assertThat(tab.notices.text()).contains("import");
        assertThat(open().cell(101, 101)).isEqualTo(Cells.FLAGGED);
        assertThat(open().cell(102, 102)).isEqualTo(Cells.COVERED);
        assertThat(tab.otherWorlds).containsExactly("before-import-2026-12-25");
        assertThat(new EndlessTab(browser, "endless/?board=before-import-2026-12-25&x=100&y=100").cell(102, 102))
                .isEqualTo(Cells.FLAGGED);
    }

    @Test
    void anOlderCopyOfAWorldArrivesBesideItOnce() {
        EndlessTab tab = open().flag(102, 102);
        String file = new AboutTab(browser).export();
        Seeded.finish(tab, 0, 0, () -> browser.pass(200));
        new AboutTab(browser).importFile(file).importFile(file);
        EndlessTab later = open();
        later.openDialog();
        assertThat(later.score).isPositive().isEqualTo(tab.score);
        assertThat(later.otherWorlds).containsExactly("imported-2026-12-25");
    }

    @Test
    void theFirstKeyOnlyShowsTheCursor() {
        EndlessTab tab = open();
        BoardPresenter board = tab.presenter.board();
        Runnable flag = () -> board.cursor().act(cell -> board.click(Request.Click.Kind.MARK, cell));

        tab.act(flag);
        assertThat(tab.notices.announced).isEqualTo("covered (100, 100)");
        tab.act(flag);
        assertThat(tab.notices.announced).isEqualTo("flag (100, 100)");
    }

    @Test
    void theTutorialEndsInEveryTab() {
        EndlessTab first = open();
        EndlessTab second = open();

        second.act(second.presenter.board().tutorial()::skip);

        assertThat(first.tutorial).isFalse();
    }

    @Test
    void aNewWorldIsSaidInEveryTabAndKeepsTheNickname() {
        EndlessTab other = open();
        EndlessTab tab = open().menu(menu -> menu.rename("Momo"))
                .menu(MenuPresenter::startNewWorld)
                .confirm();
        assertThat(other.notices.text()).contains("started anew");
        other.close();
        assertThat(tab.reload().name()).isEqualTo("Momo");
    }

    @Test
    void todaysPointsNeverFallBelowZero() {
        EndlessTab tab = open().click(Request.Click.Kind.OPEN, columnWith(false), 100);
        browser.passMidnight();
        tab.click(Request.Click.Kind.OPEN, columnWith(true), 100).openDialog();
        assertThat(tab.rankingToday.get(0).points()).isZero();
    }

    @Test
    void aLinkedSpotHoldsOnlyUntilTheViewMoves() {
        EndlessTab tab = open();
        assertThat(tab.url()).endsWith("&x=100&y=100");
        tab.lookAt(300, 100);
        browser.pass(20);
        assertThat(tab.reload().presenter.board().camera().middleX()).isEqualTo(300);
    }

    @Test
    void theWayBackLeadsToOpenedLandAndNotToAFlag() {
        int opened = columnWith(false);
        EndlessTab tab = open().click(Request.Click.Kind.OPEN, opened, 100).flag(109, 109);
        tab.act(tab.presenter.board()::returnToLand);
        assertThat(tab.presenter.board().camera().middleX()).isEqualTo(opened);
    }

    @Test
    void aWorldFromASeedIsListedByThat() {
        new EndlessTab(browser, "endless/?seed=hello").close();
        EndlessTab tab = new EndlessTab(browser, "endless/");
        tab.openDialog();
        assertThat(tab.otherWorlds).containsExactly("Seed “hello”");
    }

    @Test
    void theMinesOfAnUnseededWorldFollowFromNothingThatIsStored() {
        new EndlessTab(browser, "endless/").close();
        var copy = new FakeBrowser(2);
        copy.database.entries.putAll(browser.database.entries);
        assertThat(minesAtNewLand(copy)).isNotEqualTo(minesAtNewLand(browser));
    }

    private static String minesAtNewLand(FakeBrowser visited) {
        new EndlessTab(visited, "endless/?x=1000&y=1000").flag(1000, 1000).close();
        Block block = Block.decode(visited.database.entries.get("default/" + Block.key(Place.of(1000, 1000, 32))), 32);
        return IntStream.range(0, 32 * 32).mapToObj(i -> "" + block.get(i)).collect(Collectors.joining());
    }
}
