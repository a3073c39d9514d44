package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import masume.mines.State;
import masume.mines.presenter.saves.Records;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A daily board belongs to its day, and to the player who played it. */
class DailyTest {
    private final FakeBrowser browser = new FakeBrowser();

    private MinesTab open(String query) {
        return new MinesTab(browser, "mines/" + query);
    }

    @Test
    void aDailyCanBeFinishedAfterMidnightAndItsResultKeepsItsDate() {
        MinesTab tab = open("?daily=1").play(3);
        String board = tab.board();
        browser.passMidnight();

        tab = tab.reload();
        assertThat(tab.board()).isEqualTo(board);
        assertThat(tab.boardName).isEqualTo("Daily 12-25");
        tab.win().press(page -> page.sharing().shareEnding());

        assertThat(tab.copied)
                .startsWith("Daily Minesweeper 2026-12-25 ✅")
                .endsWith("\nhttps://site.example/masume/mines/?daily=1");
        assertThat(tab.records().dailies()).extracting(Records.Daily::date).containsExactly("2026-12-25");
    }

    @Test
    void yesterdaysDailyOffersTodays() {
        MinesTab tab = open("?daily=1").play(3);
        browser.passMidnight();
        tab = tab.reload();
        tab.takeOffer();

        assertThat(tab.reload().boardName).isEqualTo("Daily");
        assertThat(open("?daily=1").waitingNames()).singleElement().asString().startsWith("Daily 2026-12-25");
    }

    @Test
    void aSecondTryAtTheDailyLeavesTheFirstResult() {
        MinesTab tab = open("?daily=1").win().press(page -> page.sharing().shareEnding());
        String clean = tab.copied;

        MinesTab retry = tab.press(MinesPresenter::sameBoard).play(1).reload().lose();

        assertThat(retry.press(page -> page.sharing().shareEnding()).copied).isEqualTo(clean);
        assertThat(open("?daily=1").press(page -> page.sharing().shareEnding()).copied)
                .isEqualTo(clean);
        assertThat(retry.records().dailies()).singleElement().matches(daily -> clean.contains(daily.summary()));
    }

    @Test
    void aFriendsDailyIsNotOnesOwn() {
        String link = new MinesTab(new FakeBrowser(2), "mines/?daily=1").win().replayLink();

        MinesTab tab = new MinesTab(browser, link).press(page -> page.rounds().closeReplay());

        assertThat(tab.link(BoardSharing::shareEnding)).contains("#replay=");
        assertThat(tab.records().dailies()).isEmpty();
        assertThat(open("?daily=1").game.state()).isEqualTo(State.INIT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "?level=intermediate&seed=1", "?level=expert"})
    void theDailyIsAVisitAfterWhichTheGameThatWasLeftGoesOn(String query) {
        MinesTab tab = open(query).play(1);
        String left = tab.board();
        tab.press(MinesPresenter::playDaily).choose("mines.no-guess", "on");

        tab = tab.play(1).reload().press(MinesPresenter::newGame);

        assertThat(tab.board()).isEqualTo(left);
        assertThat(tab.url()).isEqualTo("mines/" + query);
    }

    @Test
    void theSharedLineIsThatOfTheFirstEndingAsInRecords() {
        MinesTab tab = open("?daily=1")
                .play(3)
                .lose()
                .press(page -> page.rounds().undo())
                .win();
        tab.press(page -> page.sharing().shareEnding());
        assertThat(tab.copied)
                .contains("💥")
                .contains(tab.records().dailies().get(0).summary());
    }
}
