package masume.endless.presenter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import masume.page.FakeBrowser;
import masume.room.FakeNetwork;

/** Several browsers whose clocks keep step, and the wires between them. */
final class FakeInternet extends FakeNetwork.Wires {
    static final String TRACKERS = "wss://one.example wss://two.example";

    /** Seeded, so that a test knows its mines. */
    static final String WORLD = "endless/?seed=a";

    boolean hasRooms = true;
    boolean scriptsFail;
    private final List<FakeBrowser> browsers = new ArrayList<>();

    FakeInternet(int seed) {
        super(seed);
    }

    FakeBrowser newBrowser() {
        browsers.add(new FakeBrowser(random.nextInt()));
        return browsers.get(browsers.size() - 1);
    }

    EndlessTab open(FakeBrowser browser, String link) {
        return new EndlessTab(browser, link.replace(FakeBrowser.SITE, ""), null, this, new HashSet<>());
    }

    EndlessTab host(FakeBrowser browser) {
        EndlessTab host =
                open(browser, WORLD).invite().inRoom(rooms -> rooms.hosting().open());
        pass(200);
        return host;
    }

    EndlessTab host() {
        return host(newBrowser());
    }

    EndlessTab join(FakeBrowser browser, String link) {
        EndlessTab guest = open(browser, link).inRoom(rooms -> rooms.joining().join());
        pass(1000);
        return guest;
    }

    EndlessTab join(EndlessTab host) {
        return join(newBrowser(), host.room.link);
    }

    void pass(int millis) {
        for (int passed = 0; passed < millis; passed += 10) {
            tick(10);
            browsers.forEach(browser -> browser.pass(10));
        }
    }
}
