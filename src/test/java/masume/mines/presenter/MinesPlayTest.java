package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import masume.mines.Grid;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.files.BoardFiles;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.page.FakeBrowser;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinesPlayTest {
    private final FakeBrowser browser = new FakeBrowser();

    private MinesTab open(String query) {
        return new MinesTab(browser, "mines/" + query);
    }

    @Test
    void aClickFlagsInFlagModeAndChordsOnANumber() {
        MinesTab tab = open(Pages.board(".*../..../...*")).click(0, 0);
        tab.flagMode = true;

        assertThat(tab.click(1, 0).click(0, 0).board()).isEqualTo("1F??\n11??\n????\n");
    }

    @Test
    void questionMarksFollowFlagsOnlyIfChosen() {
        MinesTab tab = open(Pages.board(".*../..../...*")).click(0, 0);
        int cell = tab.game.field().grid().cell(1, 0);

        assertThat(tab.gesture(Gesture.FLAG, cell).gesture(Gesture.FLAG, cell).notices.announced)
                .isEqualTo("covered");
        tab.choose("mines.questions", "on");
        assertThat(tab.gesture(Gesture.FLAG, cell).gesture(Gesture.FLAG, cell).notices.announced)
                .isEqualTo("question mark");
    }

    @Test
    void aNoGuessBoardIsWonByItsHintsAndSetsNoRecord() {
        MinesTab tab = open("?noguess=1").click(0, 8);
        while (tab.game.state() == State.PLAY) {
            assertThat(tab.explain().advice).doesNotContain("guess");
            Map.copyOf(tab.highlights).forEach((cell, look) -> {
                if (look == TableView.Highlight.SAFE || look == TableView.Highlight.MINE) {
                    tab.gesture(look == TableView.Highlight.SAFE ? Gesture.CLICK : Gesture.FLAG, cell);
                }
            });
        }

        assertThat(tab.verdict).isEqualTo("A helped game sets no record.");
        assertThat(browser.storage).doesNotContainKey("masume.mines.results");
    }

    @Test
    void oddsThatAreCertainAreShownEverywhere() {
        MinesTab tab = open(Pages.board(".*/../.."))
                .click(0, 0)
                .press(page -> page.rounds().toggleOdds());

        assertThat(tab.odds.values()).containsExactly(33, 33, 33, 0, 0);
    }

    @Test
    void theDailyStartsAtItsMark() {
        MinesTab tab = open("?daily=1").click(0, 0);

        assertThat(tab.game.state()).isEqualTo(State.INIT);
        assertThat(tab.notices.text()).isEqualTo("Start at the green cell.");
        assertThat(tab.place).isEqualTo("(Row 11, column 6.)");
    }

    @Test
    void aPauseThatWasAskedForOutlastsAReloadAndOneFromHidingDoesNot() {
        MinesTab tab = open("?level=expert")
                .play(1)
                .press(page -> page.rounds().togglePause())
                .reload();
        assertThat(tab.paused).isTrue();

        assertThat(tab.press(page -> page.rounds().togglePause()).reload().paused)
                .isFalse();
    }

    @Test
    void theClockStandsWhileTheTabIsHidden() {
        MinesTab tab = open("?level=expert").play(1);
        browser.pass(2000);
        tab.hide();
        browser.pass(500_000);

        assertThat(tab.paused).isTrue();
        assertThat(tab.press(page -> page.rounds().togglePause()).millis).isEqualTo(2000);
    }

    @Test
    void aLossIsReviewedAndCanBeUndoneOrRetried() {
        MinesTab tab = open(Pages.board(".*../..../...*")).click(0, 2).click(1, 0);
        assertThat(tab.verdict).startsWith("No guess was needed: the mines of the framed 1");

        assertThat(tab.press(page -> page.rounds().undo()).game.state()).isEqualTo(State.PLAY);
        assertThat(tab.click(1, 0).press(MinesPresenter::sameBoard).game.clicks())
                .isZero();
    }

    @Test
    void aSharedReplayPlaysAndEndsInItsResult() {
        MinesTab sender = open("?level=intermediate").play(5).lose();
        var tab = new MinesTab(browser, sender.link(BoardSharing::shareEnding));
        assertThat(tab.game.clicks()).isOne();

        browser.pass(250);
        assertThat(tab.game.clicks()).isEqualTo(3);

        assertThat(tab.press(page -> page.rounds().closeReplay()).ending).isEqualTo(sender.ending);
    }

    @Test
    void aCutOffLinkIsRefusedAndTheGameStays() {
        MinesTab tab = open("").play(1);
        String board = tab.board();

        tab.goToFragment(Pages.board(".*../..../...*").substring(0, 20));

        assertThat(tab.notices.text()).isEqualTo("This link cannot be opened. The data is damaged or cut off.");
        assertThat(tab.board()).isEqualTo(board);
    }

    @Test
    void aBadGridOrSizeIsNamedAndTheGameStays() {
        MinesTab tab = open("").play(1);
        String board = tab.board();

        assertThat(tab.paste("*..\n.").notices.text()).contains("ragged");
        assertThat(tab.press(page -> page.chooseCustom("１０１", "9", "9")).notices.text())
                .contains("from 1 to 100");
        assertThat(tab.board()).isEqualTo(board);
    }

    @Test
    void exportingABoardInPlayForfeitsTheRecord() {
        MinesTab tab = open("").play(1).press(page -> page.sharing().copyText());

        assertThat(tab.copied).hasLineCount(9);
        assertThat(tab.win().verdict).isEqualTo("A helped game sets no record.");
    }

    @Test
    void twoTabsKeepEachOthersRecords() {
        MinesTab first = open("?width=2&height=1&mines=1");
        open("?width=2&height=1&mines=1").click(0, 0);

        assertThat(first.click(0, 0).records().boards().get(3).usual().streak()).isEqualTo(2);
    }

    @Test
    void theEmbeddingPageHearsOfStartAndEnd() {
        assertThat(open("?embed=1&width=2&height=1&mines=1").click(0, 0).toldEmbeddingPage)
                .containsExactly("start", "won 1");
    }

    @ParameterizedTest
    @CsvSource({"width=5&height=5&mines=99, mines=99", "width=abc, width=abc", "skin=wood, skin=wood"})
    void aBadParameterIsNamedOnceAndThePageWorks(String query, String named) {
        MinesTab tab = open("?" + query).press(MinesPresenter::newGame).click(0, 0);

        assertThat(tab.notices.all()).singleElement().asString().contains(named);
        assertThat(tab.game.clicks()).isOne();
    }

    @Test
    void oddsCountAsHelpOnlyOnceTheyHaveShownSomething() {
        MinesTab tab = open("").press(page -> page.rounds().toggleOdds())
                .press(page -> page.rounds().toggleOdds());
        assertThat(tab.win().verdict).isEqualTo("A new best time!");
        assertThat(tab.press(MinesPresenter::newGame)
                        .press(page -> page.rounds().toggleOdds())
                        .win()
                        .verdict)
                .startsWith("A helped game");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theClockStandsBehindADialogAndAPauseOutlastsOne(boolean paused) {
        MinesTab tab = open("?level=expert").play(1);
        browser.pass(2000);
        if (paused) {
            tab.press(page -> page.rounds().togglePause());
        }
        tab.press(page -> page.rounds().onDialogOpen());
        browser.pass(60_000);
        tab.press(page -> page.rounds().onDialogClose());
        assertThat(tab.millis).isEqualTo(2000);
        assertThat(tab.paused).isEqualTo(paused);
    }

    @Test
    void aSharedBoardMarksItsSendersFirstCell() {
        MinesTab sender = open("?level=expert&noguess=0").click(7, 2).lose();
        var tab = new MinesTab(new FakeBrowser(2), sender.link(BoardSharing::copyBoardLink));
        assertThat(tab.highlights).containsOnlyKeys(tab.game.field().grid().cell(7, 2));
        assertThat(tab.advice).endsWith("begun at the green cell.");
        assertThat(tab.place).isEqualTo("(Row 3, column 8.)");
        assertThat(sender.press(MinesPresenter::sameBoard).advice).isEqualTo(tab.advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&first=8", "&first=-1", "&first=9999", "&first=x"})
    void aBoardWithNoSafeCellToMarkSaysThatTheFirstIsAGuess(String first) {
        MinesTab tab = open(Pages.board(".*../..../...*") + first);
        assertThat(tab.highlights).isEmpty();
        assertThat(tab.advice).endsWith("is a guess.");
    }

    @Test
    void recordsShowEverySizeThatHasAResult() {
        open("?width=2&height=1&mines=1").click(0, 0);
        MinesTab tab = open("?daily=1").lose();
        assertThat(tab.records().boards())
                .extracting(board -> tab.words(board.name()))
                .containsExactly("Beginner", "Intermediate", "Expert", "2×1 · 1");
    }

    private static String replayOf(int moves, int millisEach) {
        Round round = Round.fixed(BoardFiles.readText(".*../..../...*".replace('/', '\n')), Round.NO_START);
        Grid grid = round.game().field().grid();
        for (int move = 0; move < moves; move++) {
            round.game().apply(new Move(Move.Kind.OPEN, grid.cell(move == moves - 1 ? 1 : 0, 0), move * millisEach));
        }
        return "#replay=" + round.encode(0);
    }

    @Test
    void aLongReplayIsReadInSlicesWhileTheOwnGameShows() {
        String board = open("").play(1).board();
        browser.slow = true;
        MinesTab tab = open(replayOf(200_000, 200));
        assertThat(tab.board()).isEqualTo(board);
        browser.pass(60_000);
        assertThat(tab.replayBar.open).isTrue();
        assertThat(tab.url()).contains("#replay=");
    }

    @Test
    void aReplayThatNobodyCouldHavePlayedIsRefused() {
        assertThat(open(replayOf(200_000, 0)).notices.text()).contains("more moves than anyone");
    }

    @Test
    void aPausedGameThatIsPickedInADialogStaysPaused() {
        MinesTab tab =
                open("").start(Level.EXPERT).play(1).press(page -> page.rounds().togglePause());
        tab.start(Level.INTERMEDIATE)
                .play(1)
                .press(page -> page.rounds().onDialogOpen())
                .goBack();
        assertThat(tab.press(page -> page.rounds().onDialogClose()).paused).isTrue();
    }
}
