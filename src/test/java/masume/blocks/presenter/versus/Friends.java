package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.versus.Match;
import masume.blocks.versus.Matches;
import masume.page.FakeBrowser;
import masume.room.FakeInvitation;
import masume.room.FakeNetwork;
import masume.room.RawPeer;

/** A host and a guest who have met, with up to 300 ms of uneven delay between them. */
final class Friends extends FakeNetwork.Wires {
    final FakeBrowser hostsBrowser = newBrowser();
    final FakeBrowser guestsBrowser = newBrowser();
    VersusTab host = open(hostsBrowser, "versus/");
    VersusTab guest;

    Friends(int seed) {
        super(seed);
        longestDelay = 300;
        host.press(VersusPresenter::invite).inRoom(room -> room.open(null));
        pass(500);
        guest = join(guestsBrowser, host.room.link, null);
    }

    VersusTab open(FakeBrowser browser, String link) {
        return new VersusTab(browser, link, this, FakeInvitation.newConsent());
    }

    VersusTab join(String link) {
        return join(newBrowser(), link, null);
    }

    VersusTab join(FakeBrowser browser, String link, String name) {
        VersusTab tab = open(browser, link);
        tab.inRoom(room -> room.join(name));
        pass(5000);
        return tab;
    }

    void await(BooleanSupplier condition) {
        for (int millis = 0; !condition.getAsBoolean(); millis += 10) {
            assertThat(millis)
                    .as("waiting, with the host %s and the guest %s", host.screen, guest.screen)
                    .isLessThan(60_000);
            pass(10);
        }
    }

    void await(Screen screen) {
        await(() -> host.screen == screen && guest.screen == screen);
    }

    Friends begin() {
        host.press(VersusPresenter::start);
        guest.press(VersusPresenter::start);
        await(Screen.PLAYING);
        pass(20);
        return this;
    }

    /** Both place a piece now and then. */
    void play(int millis) {
        for (int passed = 0; passed < millis; passed += 50) {
            (random.nextBoolean() ? host : guest).placeWell();
            pass(50);
        }
    }

    /** Lets what is on its way arrive. The replays hold every input, so the same two mean the same match. */
    void assertAgreed() {
        await(() -> host.screen == Screen.OVER
                && guest.screen == Screen.OVER
                && host.card.status() != null
                && guest.card.status() != null);
        pass(1000);
        assertThat(host.score())
                .isEqualTo(new StringBuilder(guest.score()).reverse().toString());
        assertThat(Matches.summary(matchOf(host))).isEqualTo(Matches.summary(matchOf(guest)));
        assertThat(host.card.rows().stream().map(Card.Row::own))
                .isEqualTo(guest.card.rows().stream().map(Card.Row::rival).toList());
    }

    static Match matchOf(VersusTab tab) {
        return Matches.replayed(tab.sharedLink().replaceFirst(".*=", ""));
    }

    /** Returns the page of a guest whose host has just sent these messages. */
    static VersusTab tellGuest(FakeNetwork.Wires wires, List<String> messages) {
        RawPeer host = new RawPeer(wires, "versus", FriendMessage.VERSION).host();
        var guest = new VersusTab(wires.newBrowser(), host.room.link, wires, FakeInvitation.newConsent());
        guest.inRoom(room -> room.join(null));
        wires.pass(500);
        host.send(messages.toArray(String[]::new));
        return guest;
    }
}
