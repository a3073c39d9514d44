package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import masume.about.presenter.AboutTab;
import masume.core.Rng;
import masume.endless.Block;
import masume.endless.protocol.Cells;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

/** Whatever happens to the tabs, the database and the server, no move that was shown and no recovery code is lost. */
class RandomEndlessVisitsTest {
    private static final int VISITS = Integer.getInteger("visits", 2000) / 10;
    private static final int STEPS = 30;
    private static final String SPOT = "x=100&y=100";

    private final List<EndlessTab> tabs = new ArrayList<>();
    private final List<String> backups = new ArrayList<>();
    private FakeBrowser browser;
    private Rng random;

    private void begin(int seed) {
        tabs.clear();
        backups.clear();
        browser = new FakeBrowser(~seed);
        random = new Rng(seed);
    }

    /** Opens, closes, leaves or freezes a tab, or exports or imports. Returns a tab to play in. */
    private EndlessTab roam(FakeServer server) {
        switch (tabs.isEmpty() ? 0 : random.below(12)) {
            case 0, 1 -> tabs.add(new EndlessTab(browser, "endless/?" + SPOT, server));
            case 2 -> tabs.remove(random.below(tabs.size())).close();
            case 3 -> anyTab().leaveIntoCache();
            case 4 -> anyTab().freeze();
            case 5 -> backups.add(new AboutTab(browser).export());
            case 6 ->
                new AboutTab(browser).importFile(backups.isEmpty() ? "" : backups.get(random.below(backups.size())));
            default -> {}
        }
        return tabs.isEmpty() ? roam(server) : anyTab();
    }

    private EndlessTab anyTab() {
        return tabs.get(random.below(tabs.size()));
    }

    @Test
    void everyFlagIsShownInTimeAndStaysInSomeWorld() {
        for (int seed = 0; seed < VISITS; seed++) {
            begin(seed);
            browser.hasLocks = seed % 4 > 0;
            for (int step = 0; step < STEPS; step++) {
                EndlessTab tab = roam(null);
                if (random.below(5) == 0) {
                    outage();
                }
                tab.turnTo();
                browser.pass(4000);
                tab.lookAt(100, 100);
                browser.pass(2000);
                tab.flag(96 + step % 10, 96 + step / 10);
                browser.pass(4000);
                assertThat(tab.cell(96 + step % 10, 96 + step / 10))
                        .as("visit %d, step %d", seed, step)
                        .isEqualTo(Cells.FLAGGED);
            }
            assertThat(storedFlags()).as("visit %d", seed).hasSize(STEPS);
        }
    }

    /** The database is away for a while, during which the player turns from tab to tab. */
    private void outage() {
        browser.database.closeConnections();
        browser.database.available = false;
        for (int turns = random.below(3); turns > 0; turns--) {
            anyTab().turnTo();
            browser.pass(random.below(2500));
        }
        browser.database.available = true;
    }

    /** All the flags lie in one block. */
    private Set<Integer> storedFlags() {
        var flagged = new HashSet<Integer>();
        browser.database.entries.forEach((key, sheet) -> {
            if (key.endsWith("/block 3 3")) {
                Block block = Block.decode(sheet, 32);
                IntStream.range(0, 32 * 32)
                        .filter(cell -> Cells.masked(block.get(cell)) == Cells.FLAGGED)
                        .forEach(flagged::add);
            }
        });
        return flagged;
    }

    @Test
    void everyCodeThatATabPlayedUnderStaysInTheBrowser() {
        for (int seed = 0; seed < VISITS; seed++) {
            begin(seed);
            var server = new FakeServer();
            Map<String, Integer> otherFolder = new HashMap<>();
            var used = new HashSet<String>();
            for (int step = 0; step < STEPS; step++) {
                EndlessTab tab = roam(server);
                tab.turnTo();
                if (random.below(6) == 0) {
                    otherFolder = server.restartWith(otherFolder);
                }
                browser.pass(30_000);
                if (random.below(6) == 0) {
                    String friends = new EndlessTab(new FakeBrowser(step), "endless/", server).code();
                    tab.menu(menu -> menu.logIn(friends)).confirm();
                }
                used.add("1:" + tab.code());
                assertThat(browser.storage.values())
                        .as("visit %d, step %d", seed, step)
                        .containsAll(used);
            }
        }
    }
}
