package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import masume.about.presenter.AboutTab;
import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.play.EndlessView;
import masume.endless.presenter.play.EndlessView.State;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who the player is on a server, and what happens when the connection or the server fails. */
class OnlineTest {
    private static final int LONG_ENOUGH_TO_RECONNECT = 30_000;

    private final FakeBrowser browser = new FakeBrowser();
    private final FakeServer server = new FakeServer();

    private EndlessTab open() {
        return new EndlessTab(browser, "endless/", server);
    }

    private String someoneElsesCode() {
        return new EndlessTab(new FakeBrowser(2), "endless/", server).code();
    }

    @Test
    void thePlayerIsTheSameAfterAReload() {
        assertThat(open().reload().name()).isEqualTo("Player 1");
    }

    @Test
    void aCodeThatTheServerDoesNotKnowIsKeptAndSaid() {
        EndlessTab tab = open();
        String code = tab.code();

        server.restartWith(new HashMap<>());
        browser.pass(LONG_ENOUGH_TO_RECONNECT);

        assertThat(tab.name()).isEqualTo("Player 2");
        assertThat(tab.notices.all()).singleElement().asString().contains("does not know your recovery code");
        assertThat(tab.reload().earlierCodes()).containsExactly(code);
    }

    @Test
    void thePlayerIsBackOnceTheServerHasItsRightFolderAgain() {
        open().close();
        Map<String, Integer> right = server.restartWith(new HashMap<>());
        String stopgap = open().code();

        server.restartWith(right);
        browser.pass(LONG_ENOUGH_TO_RECONNECT);

        EndlessTab tab = open();
        assertThat(tab.name()).isEqualTo("Player 1");
        assertThat(tab.earlierCodes()).containsExactly(stopgap);
    }

    @Test
    void anotherTabFollowsALogInAndSaysSo() {
        EndlessTab first = open();
        String code = someoneElsesCode();

        open().menu(menu -> menu.logIn(" " + code.toUpperCase(Locale.ROOT))).confirm();

        assertThat(first.name()).isEqualTo("Player 2");
        assertThat(first.code()).isEqualTo(code);
        assertThat(first.notices.text()).contains("You now play as Player 2");
    }

    @Test
    void theCopiedCodeIsAlwaysThatOfThePlayerInPlay() {
        EndlessTab first = open();
        String own = first.code();
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;

        open().menu(menu -> menu.logIn(someoneElsesCode())).confirm();

        assertThat(first.code()).isEqualTo(own);
    }

    @Test
    void twoNewTabsEndUpAsOnePlayer() {
        server.down = true;
        EndlessTab first = open();
        EndlessTab second = open();
        server.down = false;

        browser.pass(LONG_ENOUGH_TO_RECONNECT);

        assertThat(first.code()).isEqualTo(second.code());
    }

    @ParameterizedTest
    @CsvSource({"nonsense, does not know", "abcd2, banned"})
    void aCodeThatIsRefusedLeavesThePlayerAsTheyWere(String typed, String said) {
        EndlessTab tab = open();
        server.banned.add(someoneElsesCode());

        tab.menu(menu -> menu.logIn(typed)).confirm();

        assertThat(tab.notices.text()).contains(said);
        assertThat(tab.atLogIn).isTrue();
        assertThat(tab.state).isEqualTo(State.ONLINE);
        assertThat(tab.reload().name()).isEqualTo("Player 1");
    }

    @Test
    void anImportedIdentityTakesOverAndTheOldOneIsKept() {
        var elsewhere = new FakeBrowser(2);
        new EndlessTab(elsewhere, "endless/", server);
        EndlessTab tab = open();
        String own = tab.code();

        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());

        assertThat(tab.name()).isEqualTo("Player 1");
        assertThat(tab.earlierCodes()).containsExactly(own);
    }

    @Test
    void aForgottenIdentityLeavesNoTraceAndIsNoOutage() {
        EndlessTab tab = open();
        String code = tab.code();

        tab.menu(MenuPresenter::forget).confirm();
        browser.pass(LONG_ENOUGH_TO_RECONNECT);

        assertThat(tab.notices.all()).containsExactly("Your identity is deleted. You now play as Player 2.");
        assertThat(tab.notices.hasSaid("cannot be reached")).isFalse();
        assertThat(browser.storage.values()).noneMatch(value -> value.contains(code));
    }

    @Test
    void aCodeIsStillKeptAfterForgettingWasRefused() {
        EndlessTab tab = open();
        String code = tab.code();
        server.inMaintenance = true;
        tab.menu(MenuPresenter::forget).confirm();

        server.restartWith(new HashMap<>());
        browser.pass(LONG_ENOUGH_TO_RECONNECT);

        assertThat(tab.earlierCodes()).containsExactly(code);
    }

    @Test
    void aNicknameIsConfirmedOnlyOnceItIsSaved() {
        EndlessTab tab = open();
        server.inMaintenance = true;
        assertThat(tab.menu(menu -> menu.rename("Momo")).notices.text())
                .contains("maintenance")
                .doesNotContain("saved");

        server.inMaintenance = false;

        assertThat(tab.menu(menu -> menu.rename("Momo")).notices.text()).contains("Your nickname is saved.");
    }

    @Test
    void anUnreachableServerIsSaidRetriedEverMoreSlowlyAndLocalPlayOffered() {
        server.down = true;
        EndlessTab tab = open();
        browser.pass(60_000);

        assertThat(server.connections).isBetween(6, 12);
        assertThat(tab.menu(menu -> menu.rename("Kaki")).notices.text()).contains("nothing was changed");
        tab.takeOffer();
        assertThat(tab.loaded()).isEqualTo(FakeBrowser.SITE + "endless/?server=local");
    }

    @Test
    void aServerThatFallsSilentCountsAsLost() {
        EndlessTab tab = open();
        server.silent = true;

        browser.pass(17_000);

        assertThat(tab.state).isEqualTo(State.OFFLINE);
    }

    @Test
    void aBannedPlayerKnocksOnceAMinuteAndIsBackWhenTheBanIsLifted() {
        EndlessTab tab = open();
        server.banned.add(tab.code());
        server.restartWith(server.players);

        browser.pass(10 * LONG_ENOUGH_TO_RECONNECT);

        assertThat(tab.notices.text()).contains("banned");
        assertThat(server.connections).isEqualTo(6);
        assertThat(tab.menu(MenuPresenter::forget).notices.text()).contains("cannot be deleted");
        server.banned.clear();
        browser.pass(60_000);
        assertThat(tab.state).isEqualTo(State.ONLINE);
        assertThat(tab.notices.text()).doesNotContain("has banned");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.2", "20", "２０％"})
    void aPrivateBoardIsMadeFromWhatWasTyped(String density) {
        EndlessTab tab = open().menu(menu -> menu.create("100", "５０", density, " 7 "));

        assertThat(server.received).contains(new Request.Create(new BoardRules(32, 100, 50, 20, 7)));
        assertThat(tab.loaded()).isEqualTo(FakeBrowser.SITE + "endless/#board=p-new");
    }

    @Test
    void halfASizeIsRefused() {
        assertThat(open().menu(menu -> menu.create("100", "", "", "100"))
                        .notices
                        .text())
                .startsWith("Width and height");
    }

    @Test
    void anImportedCodeThatTheServerDoesNotKnowLeavesThePlayerAsTheyWere() {
        var elsewhere = new FakeBrowser(2);
        elsewhere.storage.put("masume.setting.endless.secret.site.example", "1:zzzz");
        EndlessTab tab = open();

        new AboutTab(browser).importFile(new AboutTab(elsewhere).export());

        assertThat(tab.name()).isEqualTo("Player 1");
        assertThat(tab.reload().name()).isEqualTo("Player 1");
    }

    @Test
    void twoServersBehindOneHostDoNotChaseEachOther() {
        open();
        var second = new FakeServer();
        second.lastId = 50;

        new EndlessTab(browser, "endless/?board=other", second);

        assertThat(server.players).hasSize(1);
        assertThat(second.players).hasSize(1);
    }

    @Test
    void aDoubleClickMakesOneBoard() {
        open().menu(menu -> menu.create("", "", "", "")).menu(menu -> menu.create("", "", "", ""));
        assertThat(server.received).filteredOn(Request.Create.class::isInstance).hasSize(1);
    }

    @Test
    void forgettingOnOnesOwnBoardSaysThatBothAreGone() {
        EndlessTab tab = new EndlessTab(browser, "endless/?board=p-own", server);
        String code = tab.code();
        tab.menu(MenuPresenter::forget).confirm();
        browser.pass(LONG_ENOUGH_TO_RECONNECT);
        assertThat(tab.notices.all())
                .containsExactly("Your identity is deleted, and with it this board of yours. [To the main board]");
        assertThat(browser.storage.values()).noneMatch(value -> value.contains(code));
    }

    @Test
    void aFinishedBoardStillSaysSoAfterMaintenance() {
        EndlessTab tab = open();
        List.of(Reply.Notice.FINISHED, Reply.Notice.MAINTENANCE, Reply.Notice.BACK_TO_NORMAL)
                .forEach(server::tellAll);
        browser.pass(0);
        assertThat(tab.notices.all()).singleElement().asString().contains("finished");
    }

    @Test
    void aPreviewMeetsNoServerAndKeepsNoWorld() {
        var tab = new EndlessTab(browser, "endless/?preview=1", server).flag(9, 9);
        assertThat(tab.state).isEqualTo(State.LOCAL);
        assertThat(server.connections).isZero();
        assertThat(browser.database.entries).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"messages-1.txt", "messages-2.txt"})
    void anOlderServerIsSaidToBeSoAndLeftAlone(String released) {
        server.welcome = Fixtures.text(released)
                .lines()
                .filter(line -> line.startsWith("< welcome"))
                .findFirst()
                .orElseThrow()
                .substring(2);
        var tab = new EndlessTab(browser, "endless/", server);
        browser.pass(60_000);
        assertThat(tab.state).isEqualTo(EndlessView.State.OFFLINE);
        assertThat(tab.notices.text()).contains("older than this page");
        assertThat(server.received).singleElement().isInstanceOf(Request.Join.class);
    }

    @Test
    void aPrivateBoardsKeyLeavesTheQueryAndStaysOutOfNewLinks() {
        EndlessTab tab = new EndlessTab(browser, "endless/?board=p-own&lang=ja", server);
        assertThat(tab.url()).isEqualTo("endless/?lang=ja#board=p-own");
        tab.act(tab.presenter.inviting()::copySpot);
        assertThat(tab.copiedLink()).matches("endless/\\?x=-?\\d+&y=-?\\d+#board=p-own");
        new EndlessTab(browser, tab.copiedLink(), server);
        assertThat(server.received)
                .filteredOn(Request.Join.class::isInstance)
                .extracting("board")
                .containsExactly("p-own", "p-own");
    }
}
