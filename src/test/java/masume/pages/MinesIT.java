package masume.pages;

import static masume.testing.Pages.board;
import static masume.testing.Pages.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.files.BoardFiles;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

class MinesIT extends InChromium {
    /** Buttons go down by their number, and up by their number after a minus. */
    private void buttons(String selector, String moves) {
        var mouse = new PointerInput(PointerInput.Kind.MOUSE, "default mouse");
        var sequence = new Sequence(mouse, 0)
                .addAction(mouse.createPointerMove(
                        Duration.ZERO, PointerInput.Origin.fromElement(browser.find(selector)), 0, 0));
        for (String move : moves.split(" ")) {
            int button = move.charAt(move.length() - 1) - '0';
            sequence.addAction(move.startsWith("-") ? mouse.createPointerUp(button) : mouse.createPointerDown(button));
        }
        browser.driver.perform(List.of(sequence));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 2 -0 -2", "0 2 -2 -0", "2 0 -0 -2", "2 0 -2 -0", "1 -1", "0 -0"})
    void aChordWorksWithAnyButtonsInAnyOrder(String moves) {
        open("mines/" + board(".*../..../...*")).click(cell(0, 0));
        buttons(cell(1, 0), "2 -2");
        buttons(cell(0, 0), moves);
        assertThat(browser.count("td.open")).isEqualTo(3);
        assertThat(browser.count("td.flag")).isOne();
    }

    @Test
    void aLongPressFlagsOnceAndAScrollDoesNothingAndTheHeaderStays() {
        browser.resize(360, 640, true);
        browser.tap(open("mines/" + board(".*" + ".".repeat(28) + ("/" + ".".repeat(30)).repeat(24)))
                .middle(cell(0, 0)));
        browser.awaitState("play").touch("Start", browser.middle(cell(1, 0)));
        browser.awaitText("#countFlag", "1");
        browser.frames(30);
        browser.touch("End");
        browser.swipe(browser.middle(cell(10, 8)), -200, -60);
        assertThat(browser.count("td.open")).isOne();
        assertThat(browser.count("td.flag")).isOne();
        assertThat(browser.number("document.getElementById('body').scrollLeft")).isGreaterThan(100);
        assertThat(browser.is("document.getElementById('header').getBoundingClientRect().top >= 0"))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"360, 640, en", "360, 640, ja", "640, 280, en", "640, 280, ja"})
    void everyControlFitsItsBarOnAPhone(int width, int height, String language) {
        browser.resize(width, height, true);
        open("mines/?level=intermediate&lang=" + language).js("document.getElementById('timer').textContent = '999'");
        assertThat(browser.<List<String>>js("""
                        return [...document.querySelectorAll('#tools > *, .guide > *, #header > *')].filter(it => {
                          const box = it.getBoundingClientRect(), bar = it.parentNode.getBoundingClientRect();
                          return box.width && (box.left < bar.left || box.right > bar.right);
                        }).map(it => it.innerText)""")).isEmpty();
    }

    @Test
    void theGridIsWonByKeyboardWithOneTabStopAndAnnounced() {
        open("mines/" + board(".*./.../...")).find(".title button").sendKeys(Keys.TAB);
        browser.press(Keys.ENTER, Keys.ARROW_RIGHT, "f");
        assertThat(browser.text("#announcer")).isEqualTo("flag");
        assertThat(browser.count("#board [tabindex='0']")).isOne();
        browser.press(Keys.PAGE_DOWN, " ");
        assertThat(browser.text("#announcer")).isEqualTo("blank, 6 cells opened");
        browser.press(Keys.ARROW_UP, Keys.ENTER).awaitState("win");
        assertThat(browser.is("document.activeElement.matches('#msg[role=alertdialog]')"))
                .isTrue();
        assertThat(browser.press(Keys.ESCAPE).is("document.activeElement.matches('td')"))
                .isTrue();
        assertThat(browser.press(Keys.F2).state()).isEqualTo("init");
    }

    @Test
    void coveredCellsAreAllAlikeInTheDom() {
        open("mines/?level=expert&seed=a").click(cell(4, 4));
        assertThat(
                        browser.<List<String>>js(
                                "return [...new Set([...document.querySelectorAll('td.covered:not([tabindex=\"0\"])')].map(it => it.outerHTML))]"))
                .hasSize(1);
    }

    @Test
    void hintsAndOddsAreDrawnOnTheTable() {
        open("mines/?noguess=1&seed=1")
                .click(cell(4, 4))
                .clickUnderMore("#odds")
                .click("#hint")
                .click("#hint")
                .await("document.querySelector('td.hide[data-hint]')");
        assertThat(browser.text("#advice")).contains("framed");
        assertThat(
                        browser.<List<String>>js(
                                "return [0, 100].map(odds => getComputedStyle(document.querySelector(`[data-odds='${odds}']:not([data-hint])`)).backgroundColor)"))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE"})
    void aGridIsReadInTheEncodingThatItsFileDeclares(String encoding, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.txt"), "\ufeff＊．．\r\n．．．\r\n".getBytes(encoding));
        open("mines/").clickUnderMore("[data-opens=files]").find("#import").sendKeys(file.toString());
        browser.awaitText("#board-name", "3×2 · 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPastedBoardOpensAlsoOnAPageFromAFile(boolean fromFile) {
        browser.open(fromFile ? Path.of("site/mines/index.html").toUri().toString() : host.url("mines/"));

        browser.clickUnderMore("[data-opens=files]")
                .type("#board-text", "*..\n...")
                .click("#import-text");
        browser.awaitText("#board-name", "3×2");

        assertThat(browser.click(cell(2, 1)).count("td.open")).isEqualTo(4);
    }

    @Test
    void whereTheShareSheetIsForbiddenTheResultIsCopied() {
        open("mines/?width=2&height=1&mines=1")
                .click(cell(0, 0))
                .js("navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))");
        assertThat(browser.copied(() -> browser.click("#share").awaitText(".notice", "Copied")))
                .matches("Minesweeper, .*\nhttp.*#replay=.*");
    }

    @Test
    void tooDenseForNoGuessIsSaidAndNoBoardIsDealt() {
        open("mines/?noguess=1&width=2&height=2&mines=1").click(cell(0, 0)).awaitText(".notice", "too dense");
        assertThat(browser.state()).isEqualTo("init");
    }

    @Test
    void aDialogShowsOnlyItsLatestRefusal() {
        open("mines/").click("[data-opens=boards]").type("#width", "200").click("#custom");
        browser.type("#width", "2").type("#mines", "99").click("#custom").awaitText(".notice", "number of mines");
        assertThat(browser.count(".notice")).isOne();
    }

    @Test
    void aLossIsReviewedAndCanBeUndoneRetriedAndShared() {
        open("mines/" + board(".*../..../...*"))
                .click(cell(0, 2))
                .click(cell(1, 0))
                .awaitText("#verdict", "No guess was needed");
        String link = browser.sharedLink(() -> browser.clickUnderMore(".share"));
        assertThat(browser.clickUnderMore("#undo").state()).isEqualTo("play");
        assertThat(browser.click(cell(1, 0)).clickUnderMore("#retry").count("td.open"))
                .isZero();
        browser.keepReplaysOpen()
                .open(link)
                .reload()
                .awaitState("lose")
                .click("#replay-close")
                .click(".fold input");
        assertThat(browser.text("#stat-3bv")).isEqualTo("3");
        assertThat(browser.text("#stat-clicks")).isEqualTo("2");
    }

    @Test
    void anImportStartsAtOnceAndABadOneKeepsTheGame(@TempDir Path folder) throws IOException {
        open("mines/")
                .clickUnderMore("[data-opens=files]")
                .find("#import")
                .sendKeys(Files.write(folder.resolve("a.mbf"), new byte[] {3, 2, 0, 1, 1, 0})
                        .toString());
        browser.awaitText("#board-name", "3×2");
        browser.click(cell(0, 0))
                .clickUnderMore("[data-opens=files]")
                .type("#board-text", "*..\n.")
                .click("#import-text")
                .awaitText("dialog .notice", "ragged");
        assertThat(browser.copied(() -> browser.click("#export-text"))).isEqualTo(".*.\n...\n");
        browser.press(Keys.ESCAPE)
                .click("[data-opens=boards]")
                .type("#width", "１０１")
                .click("#custom")
                .awaitText("dialog .notice:last-child", "from 1 to 100");
        assertThat(browser.state()).isEqualTo("play");
    }

    @Test
    void hidingTheTabStopsTheTimerAndCoversTheBoard() {
        browser.beforeEachPage(
                "window.skipped = 0; const now = performance.now.bind(performance); performance.now = () => now() + skipped");
        String game = open("mines/?level=expert")
                .click(cell(4, 4))
                .awaitState("play")
                .driver
                .getWindowHandle();
        browser.newTab();
        browser.to(game).await("getComputedStyle(document.getElementById('board')).visibility === 'hidden'");
        browser.js("skipped = 500000");
        assertThat(Integer.parseInt(browser.click("#resume").text("#timer"))).isLessThan(500);
    }

    @Test
    void resumeIsInSightOnAScrolledBoardAndADialogPauses() {
        browser.resize(360, 640, true);
        open("mines/?width=40&height=40&mines=300").await("document.querySelectorAll('#board td').length === 42 * 42");
        browser.click(cell(4, 4)).js("document.getElementById('body').scrollTo(9999, 9999)");
        assertThat(browser.click("#pause").middle("#resume")[0]).isBetween(170, 190);
        assertThat(browser.middle("#resume")[1]).isCloseTo(browser.middle("#body")[1], within(10));
        assertThat(browser.click("#resume").number("document.getElementById('body').scrollLeft"))
                .isGreaterThan(500);
        assertThat(browser.clickUnderMore("[data-opens=records]").count("[data-paused]"))
                .isOne();
        browser.press(Keys.ESCAPE).await("!document.querySelector('[data-paused]')");
    }

    private String styleOf(String selector, String pseudo, String property) {
        return browser.js(
                "return getComputedStyle(document.querySelector(arguments[0]), arguments[1])[arguments[2]]",
                selector,
                pseudo,
                property);
    }

    @Test
    void inForcedColoursStripesFlagsAndTheModeStillShow() {
        browser.prefer("forced-colors", "active");
        open("mines/?skin=paper" + board(".*../...."))
                .click(cell(0, 0))
                .click(cell(0, 1))
                .click(cell(1, 1))
                .clickUnderMore("#odds")
                .click("#hint")
                .click("#hint")
                .await("document.querySelector('[data-hint=mine][data-odds]')");
        assertThat(styleOf("[data-hint=mine]", "", "backgroundImage")).contains("repeating-linear-gradient");
        assertThat(styleOf("#lblOpen", "", "backgroundColor")).isNotEqualTo(styleOf("#header", "", "backgroundColor"));
        assertThat(styleOf("#odds", "", "backgroundColor")).isNotEqualTo(styleOf("#hint", "", "backgroundColor"));
        buttons(cell(1, 0), "2 -2");
        assertThat(styleOf(".icon-flag", "::after", "backgroundColor")).isEqualTo("rgb(209, 42, 20)");
    }

    @Test
    void switchingLanguageDoesNotSkipAPausedReplayToItsEnd() {
        Round round = Round.fixed(BoardFiles.readText(".*..\n...."), Round.NO_START);
        round.game().apply(new Move(Move.Kind.OPEN, round.size().grid().cell(0, 0), 0));
        round.game().apply(new Move(Move.Kind.OPEN, round.size().grid().cell(1, 0), 600_000));
        open("mines/#replay=" + round.encode(0)).click("#replay-play").click("[data-switches-language]");
        assertThat(browser.count("td.open")).isOne();
    }

    @Test
    void aHugeTableIsBuiltInFullAndFollowsTheGame() {
        open("").js("localStorage['masume.setting.mines.opening'] = '1:on'");
        open("mines/?width=40&height=40&mines=1").await("document.querySelectorAll('#board td').length === 42 * 42");
        browser.click(cell(3, 3)).await("document.querySelectorAll('td.open').length > 1590");
    }

    @Test
    void aHugeTableShowsItsOddsWhereverItIsScrolledTo() {
        browser.resize(600, 700, false);
        open("mines/?width=40&height=40&mines=400&seed=1")
                .await("document.querySelectorAll('#board td').length === 42 * 42");
        String oddsAtTheTop = "document.querySelector('#board tr:nth-child(-n + 6) [data-odds]')";
        browser.click(cell(3, 3)).clickUnderMore("#odds").await(oddsAtTheTop);
        browser.js("body.scrollTo(9999, 9999)");
        browser.await("!" + oddsAtTheTop);
        browser.js("body.scrollTo(0, 0)");
        browser.await(oddsAtTheTop);
    }

    @Test
    void aKeyChosenInTheSettingsActsOnTheCellUnderThePointer() {
        open("mines/" + board(".*../..../...*")).click(cell(0, 2)).clickUnderMore("[data-opens=settings]");
        browser.click("#open-key").press("f").click("#flag-key").press(" ").press(Keys.ESCAPE);
        browser.await("!document.querySelector('[data-paused]')");

        browser.actions()
                .moveToElement(browser.find(cell(1, 0)))
                .sendKeys(" ")
                .moveToElement(browser.find(cell(0, 0)))
                .sendKeys("f")
                .perform();

        browser.await("document.querySelector('%s.open')".formatted(cell(0, 0)));
        assertThat(browser.count(cell(1, 0) + ".flag")).isOne();
        assertThat(browser.text("#countFlag")).isEqualTo("1");
    }
}
