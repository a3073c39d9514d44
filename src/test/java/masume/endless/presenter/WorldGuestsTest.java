package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import masume.about.presenter.AboutTab;
import masume.core.TextInput;
import masume.endless.presenter.play.EndlessView;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import masume.publish.DeclaredTexts;
import masume.room.RoomPresenter;
import masume.room.RoomState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is who in a world's room, and what its guests are told. */
class WorldGuestsTest {
    private final FakeInternet net = new FakeInternet(1);
    private final FakeBrowser browser = net.newBrowser();
    private final EndlessTab host = net.host(browser);
    private final String link = host.room.link;

    @Test
    void theHostsOwnLinkLeadsToTheirWorldInTheNewestTab() {
        EndlessTab guest = net.join(host);
        host.flag(9, 9);

        EndlessTab second = net.open(browser, link);
        net.pass(5000);

        assertThat(second.state + " " + second.ownId + second.cell(9, 9)).isEqualTo("LOCAL 1C");
        assertThat(List.of(second.room.state, host.room.state)).containsExactly(RoomState.OPEN, RoomState.ELSEWHERE);
        assertThat(List.of(second.players, guest.players)).containsOnly(2);
    }

    @Test
    void aClosedRoomsOwnLinkAsksFirst() {
        host.inRoom(RoomPresenter::leave);
        net.contacted.clear();

        EndlessTab later = net.open(browser, link);
        net.pass(3000);

        assertThat(later.room.dialogOpen && later.room.mayOpen).isTrue();
        assertThat(net.contacted).isEmpty();
        assertThat(later.inRoom(room -> room.open(null)).room.link).isEqualTo(link);
    }

    @Test
    void aKeyThatOnlyTheWorldHasIsKnownForOnesOwn() {
        host.flag(9, 9).close();
        browser.storage.keySet().removeIf(key -> key.startsWith("masume.room."));

        EndlessTab tab = net.open(browser, link);
        assertThat(tab.loaded()).isEqualTo(link);
        EndlessTab reloaded = tab.reload();
        net.pass(1000);

        assertThat(reloaded.room.state + " " + reloaded.cell(9, 9)).isEqualTo("OPEN C");
    }

    @Test
    void consentCoversFewerContactsThanWereAgreedTo() {
        host.close();
        browser.storage.replaceAll((key, value) -> key.contains("endless.hosting.") ? value + ", gone.example" : value);

        assertThat(net.open(browser, FakeInternet.WORLD).room.link).isEqualTo(link);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterAnImportEachLinkLeadsToItsOwnWorld(boolean ownIsBetter) {
        host.close();
        var links = new ArrayList<String>();
        List<FakeBrowser> both = List.of(net.newBrowser(), net.newBrowser());
        for (int i = 0; i < 2; i++) {
            EndlessTab tab = net.host(both.get(i)).flag(20 + i, 20);
            if (ownIsBetter == (i == 0)) {
                Seeded.safeIn(1, 1).forEach(cell -> tab.click(Request.Click.Kind.OPEN, cell.x(), cell.y()));
            }
            links.add(tab.room.link);
            tab.close();
        }
        new AboutTab(both.get(0)).importFile(new AboutTab(both.get(1)).export());

        for (int i = 0; i < 2; i++) {
            EndlessTab tab = net.open(both.get(0), links.get(i));
            for (int loads = 0; loads < 2 && tab.loaded() != null; loads++) {
                tab = tab.reload();
            }
            tab.inRoom(room -> room.open(null)).lookAt(20, 20);
            net.pass(500);
            assertThat(tab.room.link + " " + tab.cell(20 + i, 20)).isEqualTo(links.get(i) + " C");
            tab.close();
        }
    }

    @Test
    void aRoomThatCannotOpenDoesNotAskToOnEveryVisit() {
        host.close();
        net.hasWebRtc = false;

        assertThat(net.open(browser, FakeInternet.WORLD).room.dialogOpen).isFalse();
    }

    @Test
    void aNameThatWasLeftEmptyStaysSo() {
        FakeBrowser friend = net.newBrowser();
        net.open(friend, "endless/").menu(menu -> menu.rename("Secret")).close();
        net.open(friend, link).inRoom(room -> room.join("")).close();

        assertThat(net.open(friend, "endless/").room.ownName).isEmpty();
    }

    @Test
    void aGuestGoesByTheirNameAndEveryoneHearsOfThem() {
        EndlessTab first = net.join(host);
        EndlessTab second = net.open(net.newBrowser(), link).inRoom(room -> room.join("Ben"));
        net.pass(1000);
        assertThat(second.name()).isEqualTo("Ben");

        second.menu(menu -> menu.rename("Benji"));
        net.pass(200);
        second.close();
        net.pass(4000);

        assertThat(List.of(host, first))
                .allSatisfy(tab -> assertThat(tab.notices.all()).endsWith("Ben has joined.", "Benji has left."));
        assertThat(second.room.ownName).isEqualTo("Benji");
    }

    @Test
    void guestsAreToldBeforeTheySeeAMoveThatTheHostCouldNotStore() {
        EndlessTab guest = net.join(host);
        browser.database.full = true;
        net.sentToGuests.clear();

        guest.flag(9, 9);
        net.pass(200);

        assertThat(String.join("\n", net.sentToGuests)).containsSubsequence("notice\tunsaved", "update");
        assertThat(List.of(guest, net.join(host)))
                .allMatch(tab -> tab.notices.text().contains("The host's browser cannot save"));
        browser.database.full = false;
        guest.flag(10, 9);
        net.pass(200);
        assertThat(guest.notices.text()).doesNotContain("cannot save");
    }

    @Test
    void aGuestWhoWaitsForHoursMakesOneConnectionAndIsToldWhatMayHelp() {
        host.close();
        FakeBrowser friend = net.newBrowser();
        EndlessTab guest = net.join(friend, link);

        net.pass(2 * 3_600_000);

        assertThat(net.peersMadeBy(friend)).isOne();
        assertThat(guest.room.card).contains("must be open", "ad blocker", "same network");
        net.open(browser, link);
        net.pass(7000);
        assertThat(guest.state).isEqualTo(EndlessView.State.ONLINE);
    }

    @Test
    void aGuestWhoCanNeverConnectTriesEverLessOften() {
        net.routed = false;
        FakeBrowser friend = net.newBrowser();
        EndlessTab guest = net.join(friend, link);

        net.pass(2 * 3_600_000);

        assertThat(net.peersMadeBy(friend)).isBetween(10L, 60L);
        assertThat(guest.room.state).isEqualTo(RoomState.NO_ROUTE);
    }

    @Test
    void aGuestWhoseConnectionsAllBreakStopsUntilTheyPress() {
        FakeBrowser friend = net.newBrowser();
        EndlessTab guest = net.join(friend, link);
        for (int i = 0; i < 100; i++) {
            net.cutAll();
            net.pass(1000);
        }

        assertThat(net.peersMadeBy(friend)).isBetween(60L, 61L);
        assertThat(guest.room.button).isEqualTo("Try again");
        guest.inRoom(room -> room.join(null));
        net.pass(1000);
        assertThat(guest.state).isEqualTo(EndlessView.State.ONLINE);
    }

    @ParameterizedTest
    @EnumSource
    void everyStateHasASentence(RoomState state) {
        assertThat(DeclaredTexts.english("endless")).containsKey("room.state." + TextInput.keyword(state));
    }
}
