package masume.home.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.versus.VersusTab;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

class HomePresenterTest {
    private final FakeBrowser browser = new FakeBrowser();

    @Test
    void aFirstVisitShowsNothingAndStoresNothing() {
        var home = new HomeTab(browser);

        assertThat(home.streak).isEqualTo("The same for everyone");
        assertThat(home.dailies.values()).hasSize(4).containsOnly("open");
        assertThat(home.offers).isEmpty();
        assertThat(browser.storage).isEmpty();
    }

    @Test
    void aStreakHoldsUntilAWholeDayIsMissed() {
        for (int day = 0; day < 3; day++) {
            browser.passMidnight();
            new MinesTab(browser, "mines/?daily=1").lose().close();
        }
        assertThat(new HomeTab(browser).streak).isEqualTo("3 days in a row");
        assertThat(new HomeTab(browser).dailies).containsEntry("mines", "done").containsEntry("blocks", "open");

        browser.passMidnight();
        assertThat(new HomeTab(browser).streak).isEqualTo("3 days in a row");
        browser.passMidnight();
        assertThat(new HomeTab(browser).streak).isEqualTo("The same for everyone");
    }

    @Test
    void eachOfferLeadsToItsGameAndBackShowsWhatWasPlayedSince() {
        var home = new HomeTab(browser);
        home.leaveIntoCache();
        new BlocksTab(browser, "blocks/?mode=zen").start().play(4).close();
        String board =
                new MinesTab(browser, "mines/?level=expert&seed=5").play(2).board();
        new MinesTab(browser, "mines/").lose();

        home.turnTo();

        assertThat(home.offers)
                .extracting(offer -> home.words(offer.title()))
                .containsExactly("Go on with Blocks", "Go on with Minesweeper");
        assertThat(new MinesTab(browser, home.offers.get(1).address().replace("index.html", "")).board())
                .isEqualTo(board);
        assertThat(new BlocksTab(browser, home.offers.get(0).address().replace("index.html", "")).pieces())
                .isEqualTo(4);
    }

    @Test
    void restartsDoNotPushAPausedGameOffThePage() {
        new BlocksTab(browser, "blocks/?mode=marathon").start().play(4).close();
        new BlocksTab(browser, "blocks/?mode=sprint")
                .start()
                .play(1)
                .pause()
                .start()
                .play(2)
                .pause()
                .start()
                .play(3)
                .close();

        assertThat(new HomeTab(browser).offers)
                .extracting(HomeView.Offer::address)
                .containsExactlyInAnyOrder(
                        "blocks/index.html?game=blocks.game.sprint", "blocks/index.html?game=blocks.game.marathon");
    }

    @Test
    void aWaitingMatchIsOfferedAndItsOfferLeadsToIt() {
        new VersusTab(browser, "versus/?bot=3").start().lose().close();
        HomeView.Offer offer = new HomeTab(browser).offers.get(0);
        assertThat(new VersusTab(browser, offer.address().replace("index.html", ""))
                        .reload()
                        .score())
                .isEqualTo("0:1");
    }

    @Test
    void todaysDailiesAreTodaysAndYesterdaysWait() {
        new BlocksTab(browser, "blocks/?mode=daily").start().play(3).close();
        new MinesTab(browser, "mines/?daily=1").play(2).close();
        browser.passMidnight();
        var blocks = new BlocksTab(browser, "blocks/?mode=daily");
        assertThat(blocks.pieces()).isZero();
        assertThat(blocks.waitingNames()).singleElement().asString().contains("2026-12-25");
        var mines = new MinesTab(browser, "mines/?daily=1");
        assertThat(mines.game.clicks()).isZero();
        assertThat(mines.waitingNames()).singleElement().asString().contains("2026-12-25");
    }
}
