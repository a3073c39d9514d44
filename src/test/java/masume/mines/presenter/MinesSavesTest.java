package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.about.presenter.AboutTab;
import masume.mines.Level;
import masume.mines.State;
import masume.page.FakeBrowser;
import masume.testing.Pages;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No round is lost: not to a link, another tab or a slip of the hand. */
class MinesSavesTest {
    private static final String GRID = ".*../..../...*";

    private final FakeBrowser browser = new FakeBrowser();

    private MinesTab open(String query) {
        return new MinesTab(browser, "mines/" + query);
    }

    private MinesTab startExpert() {
        return open("").start(Level.EXPERT).play(3);
    }

    private static MinesTab friend(String query) {
        return new MinesTab(new FakeBrowser(2), "mines/" + query);
    }

    @Test
    void aLevelIsRememberedEvenBeforeItsFirstClick() {
        assertThat(open("").start(Level.EXPERT).reload().boardName).isEqualTo("Expert");
    }

    static List<Named<Consumer<MinesTab>>> waysOnFromALink() {
        return List.of(
                Named.of(
                        "Same board",
                        tab -> tab.press(MinesPresenter::sameBoard).play(1)),
                Named.of("New game", tab -> tab.press(MinesPresenter::newGame)),
                Named.of("No guess", tab -> tab.choose("mines.no-guess", "on")),
                Named.of("Undo", tab -> tab.press(page -> page.rounds().undo()).play(1)));
    }

    @ParameterizedTest
    @MethodSource("waysOnFromALink")
    void nothingThatFollowsALinkTouchesOnesOwnGame(Consumer<MinesTab> wayOn) {
        String own = startExpert().board();
        MinesTab sender = friend("?level=intermediate").lose();

        wayOn.accept(new MinesTab(browser, sender.link(BoardSharing::copyBoardLink)).lose());
        wayOn.accept(new MinesTab(browser, sender.link(BoardSharing::shareEnding))
                .press(page -> page.rounds().closeReplay()));

        assertThat(open("").board()).isEqualTo(own);
    }

    @Test
    void theWayBackFromAVisitIsLabelledAsThat() {
        String own = startExpert().board();
        MinesTab visit = open(Pages.board(GRID));

        assertThat(visit.wayOn).isEqualTo("My game");
        assertThat(visit.press(MinesPresenter::newGame).board()).isEqualTo(own);
        assertThat(visit.wayOn).isEqualTo("New game");
        assertThat(visit.url()).isEqualTo("mines/");
    }

    @Test
    void aLinkFollowedInMidGameIsLeftByBack() {
        MinesTab tab = startExpert();
        String own = tab.board();

        tab.goToFragment(Pages.board(GRID));
        assertThat(tab.boardName).isEqualTo("4×3 · 2");
        tab.click(0, 0).goToFragment("");

        assertThat(tab.board()).isEqualTo(own);
        assertThat(tab.waitingNames()).containsExactly("4×3 · 2 (shared) · 0:00");
    }

    @Test
    void eachLinkKeepsAGameOfItsOwn() {
        List<String> queries = List.of(
                "",
                "?embed=1",
                "?level=expert",
                "?level=expert&noguess=1",
                "?level=expert&seed=a",
                "?level=expert&seed=b",
                "?level=intermediate&seed=a",
                "?daily=1",
                Pages.board(GRID),
                Pages.board("..*./..../*..."));
        var boards = new HashMap<String, String>();
        queries.forEach(query -> boards.put(query, open(query).play(1).board()));

        queries.forEach(query -> assertThat(open(query).board()).as(query).isEqualTo(boards.get(query)));
        assertThat(open("").waiting).hasSize(queries.size() - 1);
    }

    @Test
    void aWaitingGameIsOfferedByNameAndIsStillThereAfterAReload() {
        MinesTab seeded = open("?level=expert&seed=a").play(2);
        browser.pass(83_000);

        MinesTab tab = open("");

        assertThat(tab.waitingNames()).containsExactly("Expert (seeded) · 1:23");
        assertThat(tab.goBack().reload().board()).isEqualTo(seeded.board());
    }

    @Test
    void goingBackToOnesOwnGameLeavesTheLink() {
        startExpert();
        assertThat(open("?level=beginner&seed=a&lang=en").goBack().url()).isEqualTo("mines/?lang=en");
    }

    @Test
    void aGameThatIsNotSavedHereIsNamedAndThePageWorks() {
        MinesTab tab = open("?game=mines.game.board.1");

        assertThat(tab.notices.text()).contains("game=mines.game.board.1", "no such game");
        assertThat(tab.play(1).game.state()).isEqualTo(State.PLAY);
    }

    @Test
    void aSizeChosenOnALinkedPageSurvivesAReloadAndLeavesTheLinksGame() {
        MinesTab tab = open("?level=expert").play(1);
        String linked = tab.board();

        String chosen = tab.start(Level.INTERMEDIATE).play(1).board();

        assertThat(tab.reload().board()).isEqualTo(chosen);
        assertThat(open("?level=expert").board()).isEqualTo(linked);
    }

    @Test
    void anEmbedComesBackToTheLevelThatItsReaderChose() {
        MinesTab embed =
                open("?embed=1&level=beginner").start(Level.INTERMEDIATE).play(2);
        embed.close();

        assertThat(open("?embed=1&level=beginner").board()).isEqualTo(embed.board());
    }

    @Test
    void aPastedGridIsAVisit() {
        MinesTab tab = startExpert();
        String own = tab.board();

        String pasted = tab.paste(GRID.replace('/', '\n')).play(1).board();

        assertThat(tab.reload().board()).isEqualTo(pasted);
        assertThat(open("").board()).isEqualTo(own);
    }

    @Test
    void aNewGameCanBeTakenBackAndThatAgain() {
        MinesTab tab = startExpert();
        String first = tab.board();

        String second = tab.press(MinesPresenter::newGame).play(1).board();

        assertThat(tab.goBack().board()).isEqualTo(first);
        assertThat(tab.url()).isEqualTo("mines/");
        assertThat(tab.reload().goBack().board()).isEqualTo(second);
    }

    @Test
    void quickRestartsDoNotPushALongGameOut() {
        MinesTab tab = open("").start(Level.EXPERT).play(40);
        String longGame = tab.board();
        for (int restarts = 0; restarts < 10; restarts++) {
            browser.pass(1000);
            tab.press(page -> page.chooseCustom("100", "100", "2000")).play(1);
        }

        assertThat(tab.waiting).hasSizeBetween(3, 4);
        assertThat(tab.goBack().board()).isEqualTo(longGame);
    }

    @Test
    void aGameThatWasGivenUpIsOnlyListedAfterTenMinutes() {
        MinesTab tab = startExpert().press(MinesPresenter::newGame);
        browser.sleep(11 * 60_000);

        assertThat(tab.reload().waiting).singleElement().matches(game -> !game.upFront());
    }

    @Test
    void visitsExpireAfterThirtyDaysAndOnesOwnGameNever() {
        String own = startExpert().board();
        open("?seed=a").play(1).close();

        browser.sleep(30L * FakeBrowser.DAY_MILLIS - 60_000);
        assertThat(open("").waiting).hasSize(1);
        browser.sleep(120_000);
        assertThat(open("").waiting).isEmpty();
        assertThat(browser.storage.keySet()).noneMatch(key -> key.contains("seed"));
        browser.sleep(400L * FakeBrowser.DAY_MILLIS);
        assertThat(open("").board()).isEqualTo(own);
    }

    @Test
    void aSecondTabsProgressIsTakenUpAndSaid() {
        MinesTab first = startExpert();
        String further = open("").play(5).board();

        first.turnTo();

        assertThat(first.board()).isEqualTo(further);
        assertThat(first.notices.text()).contains("another tab");
    }

    @Test
    void aTabThatHasNotHeardOfANewerSaveStillDoesNotWriteOverIt() {
        MinesTab first = startExpert();
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;
        MinesTab second = open("").play(5);
        second.inOwnWindow = true;

        first.click(29, 15).close();

        assertThat(open("").board()).isEqualTo(second.board());
    }

    @Test
    void aGameThatEndedElsewhereIsRecordedOnce() {
        MinesTab first = open("").play(1);
        open("").lose();

        first.win();

        assertThat(first.game.state()).isEqualTo(State.LOSE);
        assertThat(first.records().boards().get(0).noGuess().games()).isOne();
    }

    @Test
    void onlyTheClockHavingMovedElsewhereIsNoNews() {
        MinesTab first = startExpert();
        open("");
        browser.pass(5000);

        first.turnTo();

        assertThat(first.notices.all()).isEmpty();
        assertThat(first.millis).isGreaterThan(5000);
    }

    @Test
    void aPageThatBackRestoresFollowsTheGameAndTheSkin() {
        MinesTab cached = startExpert();
        cached.leaveIntoCache();
        MinesTab later = open("").play(5);
        later.choose("mines.skin", "paper");
        later.close();

        cached.turnTo();

        assertThat(cached.board()).isEqualTo(later.board());
        assertThat(cached.theme).isEqualTo("light");
    }

    @Test
    void aTabThatIsOpenDuringAnImportKeepsItsGameAndOffersTheFiles() {
        var elsewhere = new FakeBrowser(2);
        String imported = new MinesTab(elsewhere, "mines/")
                .start(Level.INTERMEDIATE)
                .play(2)
                .board();
        MinesTab tab = startExpert();
        String own = tab.board();

        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());
        tab.turnTo();

        assertThat(tab.board()).isEqualTo(own);
        assertThat(tab.goBack().board()).isEqualTo(imported);
    }

    @Test
    void untickingALinksNoGuessKeepsItsGame() {
        MinesTab tab = open("?level=expert&noguess=1").play(2);
        String plain = open("?level=expert").play(1).board();

        tab.choose("mines.no-guess", "off");

        assertThat(tab.reload().board()).isEqualTo(tab.board());
        assertThat(open("?level=expert").board()).isEqualTo(plain);
    }

    @Test
    void withStorageFullPlayGoesOnItIsSaidOnceAndTheSavedGameStays() {
        MinesTab tab = startExpert();
        String saved = tab.board();
        browser.fillStorage();

        tab.play(10)
                .press(MinesPresenter::playDaily)
                .play(2)
                .start(Level.BEGINNER)
                .play(1);

        assertThat(tab.notices.all()).singleElement().asString().contains("cannot save");
        assertThat(tab.reload().board()).isEqualTo(saved);
    }

    @Test
    void whatCannotBeReadIsSetAsideAndNeverExpires() {
        browser.storage.put("masume.mines.game", "m2.future");

        assertThat(open("").play(1).notices.text()).contains("set aside", "newer version");
        browser.sleep(99L * FakeBrowser.DAY_MILLIS);

        assertThat(open("").notices.all()).isEmpty();
        assertThat(browser.storage).containsValue("m2.future");
    }

    @Test
    void persistenceIsAskedForOnceThereIsSomethingToKeepAndNeverByAnEmbed() {
        open("?embed=1").lose();
        MinesTab tab = startExpert();
        assertThat(browser.persistenceRequests).isZero();

        tab.play(10).lose();

        assertThat(browser.persistenceRequests).isOne();
    }

    @Test
    void playThatHadNoRoomIsKeptWhenAnotherTabSavesAnOlderState() {
        MinesTab first = startExpert();
        browser.fillStorage();
        String unsaved = first.play(10).board();
        browser.freeStorage();
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;
        open("").play(1).close();

        assertThat(first.click(0, 0).goBack().board()).isEqualTo(unsaved);
    }

    @Test
    void savingGoesOnOnceThereIsRoomAgain() {
        MinesTab tab = startExpert();
        browser.fillStorage();
        tab.press(MinesPresenter::newGame).goBack();
        browser.freeStorage();

        String board = tab.play(3).board();

        assertThat(tab.reload().board()).isEqualTo(board);
    }

    @Test
    void aNewVersionDoesNotReloadAPageThatHoldsUnsavedPlay() {
        MinesTab tab = startExpert();
        assertThat(tab.chancesToUpdate).isOne();
        browser.fillStorage();

        assertThat(tab.play(5).press(MinesPresenter::playDaily).chancesToUpdate).isOne();
    }

    @Test
    void theCellAtWhichABoardWasBegunStaysMarkedAfterAReload() {
        MinesTab tab = startExpert().lose().press(MinesPresenter::sameBoard);
        Map<Integer, ?> marked = Map.copyOf(tab.highlights);
        assertThat(tab.reload().highlights).hasSize(1).isEqualTo(marked);
    }
}
