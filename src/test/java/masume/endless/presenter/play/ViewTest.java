package masume.endless.presenter.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import masume.core.Rng;
import masume.endless.Terrain;
import masume.endless.presenter.EndlessTab;
import masume.endless.presenter.FakeServer;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lies on and beside the board. */
class ViewTest {
    private final FakeBrowser browser = new FakeBrowser();

    @Test
    void pointsRiseFromTheCellThatWonOrLostThem() {
        var tab = new EndlessTab(browser, "endless/?seed=b&x=0&y=0");
        assertThat(tab.gains).isEmpty();
        Camera camera = tab.presenter.board().camera();
        int signs = 0;
        for (int i = 0; i < 400; i++) {
            var cell = new Place(i % 20 - 10, i / 20 - 10);
            int before = tab.score;
            tab.gains.clear();
            tab.click(Request.Click.Kind.OPEN, cell.x(), cell.y());
            browser.pass(60_000);

            assertThat(tab.gains)
                    .isEqualTo(tab.score == before ? Map.of() : Map.of(camera.middleOf(cell), tab.score - before));
            assertThat(camera.cellX(camera.middleOf(cell).x())).isEqualTo(cell.x());
            signs |= tab.score > before ? 1 : tab.score < before ? 2 : 0;
        }
        assertThat(signs).isEqualTo(3);
    }

    @Test
    void theMinimapShowsTheTerrainThatTheMinesFollow() {
        var tab = new EndlessTab(browser, "endless/?seed=b&x=0&y=0");
        browser.pass(100);
        var terrain = new Terrain(Rng.seedOf("b"), 0);
        var rng = new Rng(3);
        for (int i = 0; i < 2000; i++) {
            int x = rng.below(700) - 350;
            int y = rng.below(700) - 350;

            assertThat((double) tab.presenter.board().minimap().height(x, y))
                    .isCloseTo(
                            (terrain.chance(x, y) - Terrain.LOWEST) * 10.0 / (Terrain.HIGHEST - Terrain.LOWEST) - 1,
                            within(2.5));
        }
    }

    @Test
    void theMinimapIsAskedForAgainAfterCellsOpenButNotAfterAFlag() {
        var server = new FakeServer();
        new EndlessTab(browser, "endless/", server);
        browser.pass(2000);
        server.received.clear();

        server.tellAll(new Reply.Update(new Place(0, 0), "900:C"));
        browser.pass(2000);
        assertThat(server.received).noneMatch(Request.Minimap.class::isInstance);

        server.tellAll(new Reply.Update(new Place(0, 0), "900:A 901:3"));
        browser.pass(2000);
        assertThat(server.received)
                .filteredOn(Request.Minimap.class::isInstance)
                .hasSize(1);
    }

    @Test
    void theMinimapSpansAFewViews() {
        BoardPresenter board = new EndlessTab(browser, "endless/").presenter.board();
        assertThat(board.minimap().span()).isEqualTo(128);

        board.zoom(0.01, 0, 0);
        assertThat(board.minimap().span()).isEqualTo(320);
    }

    @ParameterizedTest
    @CsvSource({"10, 10", "30, 16", "21, 41"})
    void aBoundedBoardIsShownWholeInsideTheFrame(int width, int height) {
        var rules = new BoardRules(32, width, height, 0, 100);
        var camera = new Camera();
        camera.fit(new EndlessView.Viewport(640, 640, 1));
        camera.bound(rules);

        camera.arriveAt(3, 3);

        assertThat(List.of(
                        camera.deviceX(rules.left()),
                        camera.deviceX(rules.right() + 1),
                        camera.deviceY(rules.top()),
                        camera.deviceY(rules.bottom() + 1)))
                .allMatch(edge -> edge >= Camera.FRAME && edge <= 640 - Camera.FRAME);
    }
}
