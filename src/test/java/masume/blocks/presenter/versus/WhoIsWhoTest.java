package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.home.presenter.HomeTab;
import masume.page.FakeBrowser;
import masume.room.RoomPresenter;
import masume.room.RoomState;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One link in a chat, which everybody taps. */
class WhoIsWhoTest {
    private final Friends two = new Friends(1);
    private final String link = two.host.room.link;

    private static String savedMatch(FakeBrowser browser) {
        return browser.storage.keySet().stream()
                .filter(key -> key.contains("versus.friend."))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theHostsOwnLinkOpensTheRoomAfterTheirConsent(boolean firstTabIsClosed) {
        VersusTab first = two.host;
        if (firstTabIsClosed) {
            first.close();
        }
        two.host = two.open(two.hostsBrowser, link);
        assertThat(two.host.room.dialogOpen).isTrue();
        assertThat(two.host.room.sentence).startsWith("This is your own link");

        two.host.inRoom(room -> room.open(null));
        two.pass(5000);

        assertThat(two.host.room.link).isEqualTo(link);
        assertThat(first.room.state).isEqualTo(RoomState.ELSEWHERE);
        two.begin();
    }

    @Test
    void aHostsAddressIsTheInvitation() {
        assertThat(FakeBrowser.SITE + two.host.url()).isEqualTo(link);
    }

    @Test
    void aHostWhoCannotStoreTheKeyDoesNotReloadIntoWaitingForThemselves() {
        FakeBrowser full = two.newBrowser();
        full.fillStorage();

        VersusTab host = two.open(full, "versus/").inRoom(room -> room.open(null));

        assertThat(host.notices.text()).contains("cannot save");
        assertThat(host.reload().room.state).isEqualTo(RoomState.OUTSIDE);
    }

    @Test
    void aReleasedHostsAddressTellsAFriendWhatToAskFor() {
        assertThat(two.open(two.newBrowser(), "versus/#hosting").notices.text()).contains("Ask for the room's link");
    }

    @Test
    void aHostsReplacedLinkLeadsThemToTheNewOne() {
        two.host.inRoom(RoomPresenter::replaceLink);
        VersusTab later = two.open(two.hostsBrowser, link).inRoom(room -> room.open(null));

        assertThat(later.notices.text()).contains("You have replaced that link");
        assertThat(later.room.link).isEqualTo(two.host.room.link).isNotEqualTo(link);
    }

    @Test
    void aGuestsSecondTabTakesOverTheRoundAndTheFirstTakesItBack() {
        two.begin().play(2000);
        VersusTab first = two.guest;
        int pieces = first.own.game().tally().pieces();

        two.guest = two.open(two.guestsBrowser, link).inRoom(room -> room.join(null));
        two.await(Screen.PLAYING);

        assertThat(two.guest.own.game().tally().pieces()).isEqualTo(pieces).isPositive();
        assertThat(List.of(first.room.card, first.room.button))
                .containsExactly("Another tab has taken your place in this room.", "Play here");
        first.turnTo();
        two.guest = first;
        two.await(Screen.PLAYING);
    }

    @Test
    void aWindowInSightTakesThePlaceThatAnotherGivesUp() {
        two.guest.inOwnWindow = true;
        two.join(two.guestsBrowser, link, null).close();
        two.pass(5000);

        assertThat(two.guest.room.state).isEqualTo(RoomState.JOINED);
    }

    @Test
    void aThirdIsToldWhoPlaysAndDoesNotGetThePlaceOfOneWhoReloads() {
        two.host.presenter.room().ownName().choose("Aoi");
        two.guest.presenter.room().ownName().choose("Ben");
        two.guest = two.guest.reload();
        VersusTab third = two.join(link);
        two.begin().guest.close();
        two.pass(7000);
        two.guest = two.open(two.guestsBrowser, link).inRoom(room -> room.join(null));
        two.await(Screen.PLAYING);

        assertThat(third.room.card).startsWith("The room is full. Aoi and Ben are playing.");
        assertThat(two.host.words(two.host.matchup.rival())).isEqualTo("Ben");
        assertThat(two.guest.words(two.guest.matchup.rival())).isEqualTo("Aoi");
    }

    @Test
    void theNextBeginsAtNoughtOnceTheLeaverHasForfeited() {
        VersusTab third = two.join(two.newBrowser(), link, "Chie");
        two.begin().guest.close();
        two.await(() -> two.host.screen == Screen.OVER);
        assertThat(two.host.score()).isEqualTo("1:0");

        two.await(() -> third.card.status() != null);
        two.pass(1000);

        assertThat(List.of(two.host.score(), third.score())).containsOnly("0:0");
        assertThat(List.of(two.host.screen, third.screen)).containsOnly(Screen.READY);
        assertThat(two.host.words(two.host.card.status())).isEqualTo("Chie is here.");
    }

    @Test
    void aCutInTheLastRoundIsNobodysMatch() {
        for (VersusTab loser : List.of(two.host, two.guest)) {
            two.begin();
            loser.collapse();
            two.assertAgreed();
        }
        two.begin().cutLine(two.guestsBrowser);
        two.pass(15_000);

        assertThat(List.of(two.host.headline(), two.guest.headline())).containsOnly("The round is undecided");
        assertThat(LastMatch.NAME)
                .isNotIn(two.hostsBrowser.storage.keySet().stream()
                        .map(key -> key.replace("masume.", ""))
                        .toList());
        two.mendLines();
        two.assertAgreed();
        assertThat(two.host.score()).isEqualTo("1:1");
    }

    @Test
    void whenBothReloadTheMatchGoesOnAndAnotherDayItIsANewOne() {
        two.begin().guest.collapse();
        two.assertAgreed();
        two.host = two.host.reload();
        two.guest = two.guest.reload();
        two.assertAgreed();
        assertThat(two.host.score()).isEqualTo("1:0");

        two.host.close();
        two.hostsBrowser.passMidnight();
        two.host = two.open(two.hostsBrowser, link).inRoom(room -> room.open(null));
        two.pass(10_000);
        assertThat(List.of(two.host.score(), two.guest.score())).containsOnly("0:0");
    }

    @Test
    void aReloadedPageDoesNotBelieveTheFriendAboutItsOwnInputs() {
        two.begin().play(1000);
        two.host = two.host.reload();
        two.await(() -> two.guest.room.state != RoomState.JOINED);
        two.await(() -> two.guest.room.state == RoomState.JOINED);

        two.guest.presenter.room().toHost().send(new FriendMessage.Moves(0, Side.FIRST, 9000, 0, List.of()).encode());
        two.pass(1000);

        assertThat(two.host.notices.text()).contains("makes no sense");
    }

    @Test
    void aPageThatHasCrashedGetsItsLastInputsBack() {
        two.begin().play(2000);
        two.pass(400);
        int pieces = two.guest.own.game().tally().pieces();
        two.guest.crash();

        two.guest = two.open(two.guestsBrowser, link).inRoom(room -> room.join(null));
        two.await(Screen.PLAYING);

        assertThat(two.guest.own.game().tally().pieces()).isEqualTo(pieces).isPositive();
    }

    @Test
    void aFriendCannotRuleThatOneWhoWasThereHasForfeited() {
        two.begin()
                .guest
                .presenter
                .room()
                .toHost()
                .send(new FriendMessage.Claimed(0, Side.FIRST, MatchRound.Claim.FORFEIT).encode());
        two.pass(1000);

        assertThat(two.host.notices.text()).contains("makes no sense");
    }

    @Test
    void aStoredMatchOpensWhole() {
        two.host.close();
        two.hostsBrowser.storage.put(
                savedMatch(two.hostsBrowser),
                Fixtures.text("versus-friend-1.txt").strip());

        VersusTab host =
                two.open(two.hostsBrowser, link).inRoom(room -> room.open(null)).after(50);

        assertThat(List.of(host.screen, host.score(), host.words(host.matchup.rival())))
                .containsExactly(Screen.PAUSED, "1:0", "Aoi");
        assertThat(host.own.game().tally().pieces()).isPositive();
    }

    @Test
    void aNameIsAskedForOnceAndStaysText() {
        FakeBrowser browser = two.newBrowser();
        two.guest.press(VersusPresenter::toMenu);
        assertThat(two.open(browser, link).room.ownName).isNull();

        two.join(browser, link, "　<b>ベン</b>\n" + "x".repeat(99));

        assertThat(two.open(browser, link).room.ownName)
                .startsWith("<b>ベン</b>x")
                .hasSize(40);
        assertThat(two.host.notices.text()).contains("<b>ベン</b>x");
    }

    @Test
    void eachSideIsToldWhoLeftAndAHiddenTabInItsTitle() {
        two.host.hide();
        two.guest.press(VersusPresenter::toMenu);
        two.pass(4000);
        assertThat(two.host.room.title).isEqualTo("A friend has left.");
        two.guest = two.join(two.newBrowser(), link, "Chie");
        assertThat(two.host.room.title).isEqualTo("Chie has joined.");

        two.host.press(VersusPresenter::toMenu);
        two.pass(60_000);

        assertThat(two.host.room.title).isEmpty();
        assertThat(two.guest.notices.text()).endsWith("The host has left.");
        assertThat(two.guest.room.card).startsWith("The host has closed the room.");
    }

    @Test
    void aReloadIsNoNews() {
        two.host.notices.clear();
        two.longestDelay = 20;
        two.guest.reload();
        two.pass(10_000);

        assertThat(two.host.notices.all()).isEmpty();
    }

    @Test
    void theFrontPageListsRoomsAndLeadsBackToThem() {
        two.host.presenter.room().ownName().choose("Aoi");
        two.guest = two.guest.reload();
        two.pass(5000);

        assertThat(new HomeTab(two.hostsBrowser).rooms()).containsExactly("Your room: Versus · 2026-12-25");
        var home = new HomeTab(two.guestsBrowser);
        assertThat(home.rooms()).containsExactly("Aoi's room: Versus · 2026-12-25");
        assertThat(FakeBrowser.SITE + home.addressOfRoom(0)).isEqualTo(link);
    }

    @Test
    void aGuestWhoForgetsARoomLeavesItAndKeepsNoKey() {
        HomeTab home = new HomeTab(two.guestsBrowser).forgetRoom(0);
        two.guest.turnTo();
        two.pass(5000);

        assertThat(home.rooms()).isEmpty();
        assertThat(two.guest.reload().room.state).isEqualTo(RoomState.INVITED);
        assertThat(two.guestsBrowser.storage.toString()).doesNotContain(link.replaceFirst(".*=", ""));
        home.takeOffer();
        assertThat(home.rooms()).hasSize(1);
    }

    @Test
    void aHostWhoForgetsARoomClosesItAndStillKnowsItsLink() {
        new HomeTab(two.hostsBrowser).forgetRoom(0);
        two.pass(2000);

        assertThat(new HomeTab(two.hostsBrowser).rooms()).isEmpty();
        assertThat(two.guest.room.state).isEqualTo(RoomState.CLOSED);
        assertThat(two.open(two.hostsBrowser, link).room.state).isEqualTo(RoomState.OWN_LINK);
    }

    @Test
    void storedRoomsOpenWhole() {
        FakeBrowser browser = two.newBrowser();
        browser.storage.putAll(Fixtures.entries("rooms-1.tsv"));

        var home = new HomeTab(browser);

        assertThat(home.rooms())
                .containsExactly("あおい's room: Versus · 2026-12-25", "Your room: Endless Minesweeper · 2026-12-24");
        assertThat(home.addressOfRoom(0)).isEqualTo("versus/?stun=none#room=" + "ab".repeat(16));
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, true", "3, true", "4, true", "1, false", "2, false", "3, false", "4, false"})
    void theHostsOwnAbsenceGivesNobodyElseTheMatch(int seed, boolean closesTab) {
        var pair = new Friends(seed);
        String theirs = pair.host.room.link;
        pair.join(theirs);
        pair.begin().guest.collapse();
        pair.assertAgreed();

        if (closesTab) {
            pair.host.close();
            pair.pass(90_000);
            pair.host = pair.open(pair.hostsBrowser, theirs).inRoom(room -> room.open(null));
        } else {
            pair.cutLine(pair.hostsBrowser);
            pair.pass(25_000);
            pair.mendLines();
        }

        pair.assertAgreed();
        assertThat(pair.host.score()).isEqualTo("1:0");
    }

    @Test
    void noPlaceIsKeptForOneWhoHasQuitEvenThroughTheHostsReload() {
        two.begin().guest.collapse();
        two.assertAgreed();
        two.guest.press(VersusPresenter::toMenu);
        two.pass(1000);
        two.host.reload();
        two.pass(500);

        assertThat(two.join(link).room.state).isEqualTo(RoomState.JOINED);
    }

    @Test
    void aGuestWhoseStorageIsFullKeepsTheirPlaceThroughAReload() {
        two.guest.press(VersusPresenter::toMenu);
        FakeBrowser full = two.newBrowser();
        full.fillStorage();
        two.guest = two.join(full, link, "Ben");
        two.begin();
        two.guest = two.guest.reload();
        two.pass(5000);

        assertThat(two.guest.room.state).isEqualTo(RoomState.JOINED);
    }

    @Test
    void backAfterForgettingAsksAgain() {
        two.guest.close();
        new HomeTab(two.guestsBrowser).forgetRoom(0);

        assertThat(two.guest.reload().room.state).isEqualTo(RoomState.INVITED);
    }

    @Test
    void aGuestRemembersThatTheLinkIsReplaced() {
        two.host.inRoom(RoomPresenter::replaceLink);
        two.pass(1000);

        assertThat(two.open(two.guestsBrowser, link).room.card).contains("has replaced the link");
    }
}
