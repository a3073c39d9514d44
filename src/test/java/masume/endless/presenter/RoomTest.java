package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.about.presenter.AboutTab;
import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.EndlessView.State;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import masume.room.RawPeer;
import masume.room.RoomPresenter;
import masume.room.RoomState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Meeting by a link, and what each side is told when that fails. */
class RoomTest {
    private final FakeInternet net = new FakeInternet(1);

    @Test
    void aGuestPlaysInTheHostsWorldAndLeavesTheirOwnAlone() {
        EndlessTab host = net.host();
        FakeBrowser friend = net.newBrowser();
        net.open(friend, "endless/?x=100&y=100").flag(100, 100).close();
        var own = new TreeMap<>(friend.database.entries);
        EndlessTab guest = net.join(friend, host.room.link).flag(9, 9);
        net.pass(200);
        assertThat(List.of(host.state, guest.state)).containsExactly(State.LOCAL, State.ONLINE);
        assertThat(List.of(host.players, guest.players)).containsOnly(2);
        assertThat(host.presenter.board().mirror().flagger(9, 9))
                .isEqualTo(guest.ownId)
                .isEqualTo(2);
        assertThat(friend.database.entries).isEqualTo(own);
        assertThat(host.room.link).matches(".*/endless/#room=[0-9a-f]{32}");
    }

    @Test
    void nothingIsContactedBeforeItIsWanted() {
        EndlessTab host = net.open(net.newBrowser(), "endless/");

        host.invite();
        EndlessTab guest = net.open(net.newBrowser(), "endless/#room=" + "a".repeat(32));
        guest.hide();
        guest.turnTo();
        net.pass(60_000);
        assertThat(guest.room.state).isEqualTo(RoomState.INVITED);
        assertThat(List.of(host.room.contacts, guest.room.contacts))
                .containsOnly("one.example, two.example, stun.example");
        assertThat(net.contacted).isEmpty();
    }

    @Test
    void consentIsNotToTheTrackersOfAnotherLink() {
        FakeBrowser browser = net.newBrowser();
        net.host(browser).close();
        net.contacted.clear();
        EndlessTab lured = net.open(browser, FakeInternet.WORLD + "&tracker=wss://other.example");
        net.pass(5000);
        assertThat(lured.room.link).isEmpty();
        assertThat(net.contacted).isEmpty();
    }

    @Test
    void anImportBringsTheKeyButNotTheConsent() {
        FakeBrowser first = net.newBrowser();
        EndlessTab host = net.host(first);
        FakeBrowser second = net.newBrowser();
        new AboutTab(second).importFile(new AboutTab(first).export());
        assertThat(net.open(second, FakeInternet.WORLD).room.link).isEmpty();
        assertThat(net.host(second).room.link).isEqualTo(host.room.link);
    }

    @Test
    void parametersReplaceTheContactsAndTravelInTheLink() {
        EndlessTab host = net.open(net.newBrowser(), "endless/?seed=a&Tracker=ws://t.example:81/x&stun=NONE")
                .invite()
                .inRoom(room -> room.open(null));
        assertThat(net.join(host).state).isEqualTo(State.ONLINE);
        assertThat(net.contacted).containsOnly("ws://t.example:81/x");
        assertThat(host.room.link).doesNotContain("seed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tracker=http://x", "tracker=", "stun=turn:x.example"})
    void aBadParameterIsNamedAndIgnored(String parameter) {
        EndlessTab tab = net.open(net.newBrowser(), "endless/?" + parameter).invite();
        assertThat(tab.notices.text()).contains(parameter + " was ignored");
        assertThat(tab.room.contacts).isEqualTo("one.example, two.example, stun.example");
    }

    @Test
    void theSameLinkWorksTomorrowForTheSamePlayerUntilTheRoomIsClosed() {
        FakeBrowser browser = net.newBrowser();
        EndlessTab host = net.host(browser);
        String link = host.room.link;
        EndlessTab guest = net.join(host).menu(menu -> menu.rename("Aoi"));
        net.pass(200);
        host.close();
        net.pass(8000);
        assertThat(guest.state).isEqualTo(State.OFFLINE);
        assertThat(guest.room.card).startsWith("Waiting for the host");
        browser.passMidnight();
        host = net.open(browser, FakeInternet.WORLD);
        guest = guest.reload();
        net.pass(4000);
        assertThat(host.room.link).isEqualTo(link);
        assertThat(guest.state + " " + guest.name()).isEqualTo("ONLINE Aoi");
        assertThat(host.inRoom(RoomPresenter::leave).reload().room.link).isEmpty();
    }

    @Test
    void guestsWaitForASuspendedHostAndTheirLastClickArrives() {
        EndlessTab host = net.host();
        EndlessTab guest = net.join(host);
        host.freeze();
        guest.flag(9, 9);
        net.pass(40_000);
        assertThat(guest.room.card).startsWith("Waiting for the host");
        host.turnTo();
        net.pass(8000);
        assertThat(guest.state).isEqualTo(State.ONLINE);
        assertThat("" + host.cell(9, 9) + guest.cell(9, 9)).isEqualTo("CC");
        assertThat(host.players).isEqualTo(2);
    }

    @Test
    void theRoomMovesWithTheRefereeToAnotherTab() {
        FakeBrowser browser = net.newBrowser();
        EndlessTab first = net.host(browser);
        EndlessTab guest = net.join(first);
        EndlessTab second = net.open(browser, FakeInternet.WORLD).invite();
        net.pass(5000);
        assertThat(first.room.card).startsWith("Another tab has taken your place");
        assertThat(second.room.guests).hasSize(1);
        second.close();
        net.pass(12_000);
        assertThat(guest.state + " " + guest.players).isEqualTo("ONLINE 2");
    }

    @Test
    void aNewWorldKeepsTheRoomAndItsGuests() {
        EndlessTab host = net.host();
        String link = host.room.link;
        EndlessTab guest = net.join(host).flag(9, 9);
        net.pass(200);
        host.menu(MenuPresenter::startNewWorld).confirm();
        net.pass(500);
        assertThat(guest.state + " " + guest.ownId + guest.cell(9, 9)).isEqualTo("ONLINE 2A");
        assertThat(host.reload().room.link).isEqualTo(link);
    }

    @Test
    void aNewLinkShutsTheOldGuestsOut() {
        EndlessTab host = net.host();
        EndlessTab old = net.join(host);
        host.inRoom(RoomPresenter::replaceLink);
        net.pass(20_000);
        assertThat(old.state).isEqualTo(State.OFFLINE);
        assertThat(net.join(host).ownId).isEqualTo(3);
    }

    @Test
    void aRemovedGuestStaysOutUntilTheHostLetsThemBack() {
        EndlessTab host = net.host();
        EndlessTab guest = net.join(host);
        host.act(host.room.guests.get(0).button());
        net.pass(200);
        assertThat(guest.notices.text()).contains("The host has removed you");
        host = host.reload();
        guest = guest.reload();
        net.pass(10_000);
        assertThat(guest.state + " " + host.players).isEqualTo("OFFLINE 1");
        host.act(host.room.guests.get(0).button());
        net.pass(61_000);
        assertThat(guest.state).isEqualTo(State.ONLINE);
    }

    @Test
    void theNinthGuestIsToldAndGetsTheNextFreePlace() {
        EndlessTab host = net.host();
        List<EndlessTab> guests = Stream.generate(() -> net.join(host)).limit(9).toList();
        assertThat(host.players).isEqualTo(9);
        assertThat(guests.get(8).room.card).startsWith("The room is full");
        guests.get(0).close();
        net.pass(6000);
        assertThat(guests.get(8).state).isEqualTo(State.ONLINE);
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "30, 30", "400, 200"})
    void eightGuestsWhoWaitTogetherAllFindTheHostHoweverLongTheirOffers(int candidates, int seconds) {
        net.candidates = candidates;
        FakeBrowser browser = net.newBrowser();
        EndlessTab gone = net.host(browser);
        String link = gone.room.link;
        gone.close();
        IntStream.range(0, 8).forEach(i -> net.join(net.newBrowser(), link));
        EndlessTab host = net.open(browser, FakeInternet.WORLD);
        net.pass(1000 * seconds);
        assertThat(host.players).isEqualTo(9);
    }

    @Test
    void oneTrackerIsEnoughAndNoneIsSaid() {
        net.deadTrackers.addAll(List.of("wss://one.example", "wss://two.example"));
        EndlessTab host = net.host();
        EndlessTab guest = net.join(host);
        net.pass(6000);
        assertThat(List.of(host.room.sentence, guest.room.card))
                .allMatch(text -> text.startsWith("No tracker answers"));
        net.deadTrackers.remove("wss://two.example");
        net.pass(30_000);
        assertThat(guest.state).isEqualTo(State.ONLINE);
        assertThat(host.room.sentence).startsWith("Open");
    }

    @Test
    void networksThatDoNotConnectAreSaidToBoth() {
        net.routed = false;
        EndlessTab host = net.host();
        EndlessTab guest = net.join(host);
        net.pass(15_500);
        assertThat(List.of(host.room.sentence, guest.room.card)).allMatch(text -> text.contains("TURN"));
        guest.close();
        net.pass(40_000);
        assertThat(host.room.sentence).startsWith("Open");
    }

    @Test
    void aGuestOfAnotherVersionIsTold() {
        EndlessTab host = net.host();
        RawPeer guest = new RawPeer(net, "endless", Request.VERSION + 1).join(host.room.link);
        assertThat(guest.room.card).contains("version");
        assertThat(host.players).isOne();
    }

    @Test
    void withoutWebRtcBothAreToldAndNothingIsContacted() {
        net.hasWebRtc = false;
        assertThat(net.host().notices.text()).contains("WebRTC");
        assertThat(net.open(net.newBrowser(), "endless/#room=" + "a".repeat(32)).room.card)
                .contains("https");
        assertThat(net.contacted).isEmpty();
    }

    @Test
    void aSiteWithoutRoomsOffersNoneAndRefusesTheirLinks() {
        net.hasRooms = false;
        EndlessTab tab = net.open(net.newBrowser(), "endless/#room=" + "a".repeat(32));
        assertThat(tab.notices.text()).contains("switched off");
        assertThat(tab.state + " " + tab.mayInvite).isEqualTo("LOCAL false");
    }

    @Test
    void aLinkIsReadAsChatsPassItOnAndOneThatIsCutOffIsSaid() {
        EndlessTab host = net.host();
        String key = host.room.link.replaceFirst(".*=", "");
        assertThat(net.join(net.newBrowser(), "endless/?fbclid=1#ROOM=" + key.toUpperCase(Locale.ROOT) + ").").state)
                .isEqualTo(State.ONLINE);
        EndlessTab cut = net.open(net.newBrowser(), "endless/#room=" + key.substring(1));
        assertThat(cut.notices.text()).contains("cut off");
        assertThat(cut.state).isEqualTo(State.LOCAL);
    }

    @Test
    void aFriendsLinkInMidGameLoadsThePageAgain() {
        EndlessTab tab = net.open(net.newBrowser(), "endless/");
        tab.goToFragment("#room=" + "a".repeat(32));
        assertThat(tab.loaded()).endsWith("a".repeat(32));
    }

    @Test
    void copyingASpotOffersTheInvitationAndThenGivesIt() {
        EndlessTab host = net.open(net.newBrowser(), "endless/?x=40&y=-3");
        host.act(host.presenter.inviting()::copySpot);
        assertThat(host.notices.text()).endsWith("[Invite friends]");
        host.takeOffer();
        host.inRoom(room -> room.open(null)).act(host.presenter.inviting()::copySpot);
        Camera camera =
                net.join(net.newBrowser(), host.copied).presenter.board().camera();
        assertThat(new Place(camera.middleX(), camera.middleY())).isEqualTo(new Place(40, -3));
        assertThat(host.players).isEqualTo(2);
    }

    @Test
    void aRoomThatCannotBeReadIsSetAside() {
        FakeBrowser browser = net.newBrowser();
        net.host(browser).close();
        browser.database.entries.replaceAll((key, sheet) -> key.endsWith("/room") ? "r9.later" : sheet);
        EndlessTab host = net.host(browser);
        assertThat(net.join(host).state).isEqualTo(State.ONLINE);
        assertThat(browser.database.entries).containsValue("r9.later");
    }

    @Test
    void aSecondTabCanOpenTheRoomOnceItsInvitationHasMadeItTheReferee() {
        FakeBrowser browser = net.newBrowser();
        EndlessTab first = net.open(browser, "endless/");
        EndlessTab second = net.open(browser, "endless/");
        assertThat(second.room.mayOpen).isFalse();
        second.invite();
        assertThat(List.of(first.room.mayOpen, second.room.mayOpen)).containsExactly(false, true);
    }

    @Test
    void theFrontPagesLinkOpensTheInvitationOnceAndContactsNobody() {
        EndlessTab tab = net.open(net.newBrowser(), "endless/?invite=1");
        net.pass(1000);

        assertThat(tab.room.dialogOpen).isTrue();
        assertThat(tab.url()).doesNotContain("invite");
        assertThat(net.contacted).isEmpty();
    }
}
