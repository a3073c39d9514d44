package masume.visits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import masume.blocks.presenter.BlocksTab;
import masume.mines.presenter.BoardSharing;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import masume.page.saves.WaitingGame;
import masume.page.storage.Aside;
import org.junit.jupiter.api.Test;

/** Whatever a visitor does, no game that they did not give up is gone, or has gone backwards. */
class RandomVisitsTest {
    private static final int VISITS = Integer.getInteger("visits", 2000);
    private static final int STEPS = 40;

    private static List<String> friendsLinks() {
        var friend = new FakeBrowser(7);
        MinesTab lost =
                new MinesTab(friend, "mines/?level=intermediate").play(3).lose();
        return List.of(
                lost.link(BoardSharing::copyBoardLink),
                lost.link(BoardSharing::shareEnding),
                new MinesTab(friend, "mines/?daily=1").lose().replayLink(),
                new BlocksTab(friend, "blocks/?mode=zen").start().play(2).sharedLink(),
                new BlocksTab(friend, "blocks/?mode=daily").start().play(2).sharedLink());
    }

    @Test
    void noGameIsLost() {
        List<String> links = friendsLinks();
        int owed = 0;
        for (int seed = 0; seed < VISITS; seed++) {
            var visitor = new RandomVisitor(seed, links);
            for (int step = 0; step < STEPS; step++) {
                visitor.step();
                assertThat(visitor.ledger.missingFrom(visitor.browser))
                        .as("not stored in visit %d after %s", seed, visitor.story)
                        .isEmpty();
            }
            visitor.closeAll();
            visitor.browser.freeStorage();
            assertThat(visitor.ledger.missingFrom(reachable(visitor.browser)))
                    .as("not offered after visit %d: %s", seed, visitor.story)
                    .isEmpty();
            owed += visitor.ledger.owed().size();
        }
        assertThat(owed).as("games that were looked for").isGreaterThan(2 * VISITS);
    }

    /** All that a visitor finds who opens each page without a link, and picks from what it offers. */
    private static List<Progress> reachable(FakeBrowser browser) {
        var found = new ArrayList<Progress>();
        var mines = new MinesTab(browser, "mines/");
        found.add(Progress.Mines.of(mines.game));
        for (String slot : inPlaceFirst(mines.waiting)) {
            found.add(Progress.Mines.of(mines.press(page -> page.goBackTo(slot)).game));
        }
        var blocks = new BlocksTab(browser, "blocks/");
        found.add(Progress.inSight(blocks));
        for (String slot : inPlaceFirst(blocks.waiting)) {
            found.add(Progress.inSight(blocks.press(page -> page.goBackTo(slot))));
        }
        return found;
    }

    /** Bringing back a game that was set aside moves the one in its slot, which the list would then no longer find. */
    private static List<String> inPlaceFirst(List<WaitingGame> games) {
        return games.stream()
                .map(WaitingGame::slot)
                .sorted(Comparator.comparing(slot -> !Aside.originOf(slot).equals(slot)))
                .toList();
    }
}
