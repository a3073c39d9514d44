package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import masume.endless.presenter.play.EndlessView;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player's boards on a server, and what the page does when one goes. */
class MyBoardsTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final FakeServer server = new FakeServer();

    @BeforeEach
    void knowTwoBoards() {
        server.known.add(new Reply.KnownBoard("p-own0123456", true, 30, 20, 1, 0));
        server.known.add(new Reply.KnownBoard("p-friend0123", false, 0, 0, 250, 3));
    }

    private EndlessTab open(String query) {
        return new EndlessTab(browser, "endless/" + query, server);
    }

    @Test
    void theControlsDockOnlyBesideABoundedBoard() {
        assertThat(open("").docked).isFalse();
        server.welcome = new Reply.Welcome(new BoardRules(32, 30, 20, 0, 100), 0, 0, false, 0).encode();
        assertThat(open("").docked).isTrue();
    }

    @Test
    void anotherBoardLooksLikeThisOne() {
        EndlessTab tab =
                open("?theme=dark&accent=%231a73e8&lang=ja&utm_source=x").openDialog();
        tab.act(tab.myBoards.get(1).goThere());
        assertThat(tab.loaded()).endsWith("?lang=ja&theme=dark&accent=%231a73e8#board=p-friend0123");
    }

    @Test
    void theDialogListsThemAndLeadsThere() {
        EndlessTab tab = open("").openDialog();
        assertThat(tab.myBoards)
                .extracting(board -> board.title() + " " + tab.words(board.facts()))
                .containsExactly("p-own0… 30×20 1 point, today", "p-frie… ∞ 250 points, 3 days ago");
        tab.act(tab.myBoards.get(1).goThere());
        assertThat(tab.loaded()).endsWith("endless/#board=p-friend0123");
    }

    @ParameterizedTest
    @CsvSource({"0, for everyone", "1, off your list"})
    void givingOneUpAsksFirstAndComesBackToTheList(int row, String question) {
        EndlessTab tab = open("").openDialog();
        tab.act(tab.myBoards.get(row).giveUp());
        assertThat(tab.question).contains(question);
        assertThat(server.known).hasSize(2);

        tab.confirm();
        assertThat(tab.myBoards).singleElement().matches(left -> left.own() == (row == 1));
        assertThat(tab.atBoards).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"?board=friends, ?board=default", "'', ?server=local"})
    void aDeletedBoardIsSaidAndNotJoinedAgain(String query, String wayOut) {
        EndlessTab tab = open(query);
        server.tellAll(new Reply.Failure(ErrorCode.NO_SUCH_BOARD));
        browser.pass(120_000);
        assertThat(tab.notices.text()).contains("has been deleted");
        assertThat(server.received).filteredOn(Request.Join.class::isInstance).hasSize(1);
        tab.takeOffer();
        assertThat(tab.loaded()).endsWith(wayOut);
    }

    @Test
    void aRequestThatCrossedAResetStopsNothing() {
        EndlessTab tab = open("");
        server.silent = true;
        server.tellAll(Reply.Notice.RESET);
        server.tellAll(new Reply.Failure(ErrorCode.NOT_JOINED));
        browser.pass(20);
        assertThat(tab.state).isEqualTo(EndlessView.State.ONLINE);
    }

    @Test
    void safeCellsAreShownAsExactOnlyWhenTheyAre() {
        EndlessTab tab = open("");
        assertThat(tab.safeCells).isNull();
        server.tellAll(new Reply.SafeCells(8100, false));
        browser.pass(20);
        assertThat(tab.safeCells).isEqualTo("About 8100 safe cells left");
        server.tellAll(new Reply.SafeCells(1, true));
        browser.pass(20);
        assertThat(tab.safeCells).isEqualTo("1 safe cell left");
    }
}
