package masume.endless.presenter;

import masume.page.FakeBrowser;
import masume.room.FakeInvitation;
import masume.room.FakeNetwork;

/** Hosts and guests of endless worlds. */
final class FakeInternet extends FakeNetwork.Wires {
    static final String TRACKERS = "wss://one.example wss://two.example";

    /** Seeded, so that a test knows its mines. */
    static final String WORLD = "endless/?seed=a";

    boolean hasRooms = true;

    FakeInternet(int seed) {
        super(seed);
    }

    EndlessTab open(FakeBrowser browser, String link) {
        return new EndlessTab(browser, link.replace(FakeBrowser.SITE, ""), null, this, FakeInvitation.newConsent());
    }

    EndlessTab host(FakeBrowser browser) {
        EndlessTab host = open(browser, WORLD).invite().inRoom(room -> room.open(null));
        pass(200);
        return host;
    }

    EndlessTab host() {
        return host(newBrowser());
    }

    EndlessTab join(FakeBrowser browser, String link) {
        EndlessTab guest = open(browser, link).inRoom(room -> room.join(null));
        pass(1000);
        return guest;
    }

    EndlessTab join(EndlessTab host) {
        return join(newBrowser(), host.room.link);
    }
}
