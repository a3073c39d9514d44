package masume.pages.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.testing.Browser;
import masume.testing.Eventually;
import masume.testing.Finger;
import masume.testing.PageScript;
import masume.testing.Pages;

public final class MinesScript implements PageScript {
    @Override
    public void play(Browser browser) {
        browser.click(Pages.cell(4, 4));
        Eventually.until("a cell is open", () -> browser.count("td.open") > 0);
    }

    @Override
    public void recover(Browser browser) {
        browser.js("document.getElementById('beginner').click()");
    }

    @Override
    public String widestQuery() {
        return "level=expert";
    }

    @Override
    public void pose(Browser browser, String url) {
        browser.open(url + "?width=22&height=11&mines=48&seed=3&noguess=1&embed=1&skin=paper&lang=en")
                .click(Pages.cell(10, 5));
        while (Integer.parseInt(browser.text("#countFlag")) < 22) {
            hint(browser).js(Pages.FOLLOW_HINT);
        }
        hint(browser);
        Pages.restyle(
                browser,
                "#header, .bar:not(.guide) { display: none } body { --pitch: 48px !important } #body { max-height: none; margin-top: auto } .guide { font-size: 18px } .guide p { max-width: none }");
    }

    private static Browser hint(Browser browser) {
        browser.click("#hint").click("#hint").await("document.querySelector('td.hide[data-hint]')");
        return browser;
    }

    @Override
    public void playByFinger(Browser browser, Finger finger, String url) {
        browser.open(url + "?level=expert&seed=1");
        MinesGame game = Games.random(Level.EXPERT.size(), false, Rng.seedOf("1"));
        Grid grid = game.field().grid();
        touch(browser, finger, game, Move.Kind.OPEN, grid.cell(8, 8));
        finger.tap("#lblFlag");
        // Each lies beside the last, and the last row beside the buttons.
        for (int cell : IntStream.of(grid.cells())
                .filter(it -> grid.x(it) >= 28 && !game.field().isOpen(it))
                .toArray()) {
            touch(browser, finger, game, Move.Kind.FLAG, cell);
            if (!game.field().layout().isMine(cell)) {
                touch(browser, finger, game, Move.Kind.FLAG, cell);
            }
        }
        finger.tap("#lblOpen");
        for (int cell : grid.cells()) {
            if (game.field().canOpen(cell) && !game.field().layout().isMine(cell)) {
                touch(browser, finger, game, Move.Kind.OPEN, cell);
            }
        }
        browser.awaitState("win");
        finger.tap("#again").awaitState("init");
    }

    private static void touch(Browser browser, Finger finger, MinesGame game, Move.Kind kind, int cell) {
        Grid grid = game.field().grid();
        finger.tapCell(Pages.cell(grid.x(cell), grid.y(cell)));
        Games.move(game, kind, cell);
        String expected = Games.picture(game).replace("\n", "").replaceAll("\\d", "o");
        Eventually.passes(() -> assertThat(browser.<String>js("""
            return [...board.querySelectorAll('td[aria-label]')].map(it => it.matches('.flag, .found') ? 'F' : it.matches('.open:not(.unopened)') ? 'o' : '#').join('')"""))
                .as("after a touch on %d, %d", grid.x(cell), grid.y(cell))
                .isEqualTo(expected));
    }
}
