package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import masume.endless.presenter.Seeded;
import masume.pages.scripts.EndlessScript;
import masume.server.RunningServer;
import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;

class EndlessIT extends InChromium {
    private static final String SEEDED = "endless/?seed=a";

    /** A 1 in untouched land, at negative coordinates and on a block's edge, with its mine to the right across that. */
    private static final int ROW = IntStream.iterate(-100, y -> y - 1)
            .filter(y -> IntStream.range(0, 9).allMatch(i -> Seeded.isMine(-66 + i % 3, y + i / 3 - 1) == (i == 5)))
            .findFirst()
            .orElseThrow();

    private void openAtTheOne() {
        open(SEEDED + "&x=-65&y=" + ROW).awaitState("local");
        if (browser.is("!localStorage['masume.setting.endless.tutored']")) {
            browser.click("#tutored");
        }
        awaitCell(0, "covered");
    }

    private void awaitCell(int right, String looks) {
        Eventually.passes(
                () -> assertThat(EndlessScript.look(browser, right, 0)).isEqualTo(looks));
    }

    private Actions at(int right) {
        return browser.actions().moveToElement(browser.find("#board"), right * 32, 0);
    }

    @Test
    void allThreeClicksWorkAndAreThereAfterAReload() {
        openAtTheOne();
        at(0).click().perform();
        at(1).contextClick().perform();
        awaitCell(1, "flag");
        int[] middle = browser.middle("#board");
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.cdp(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", middle[0], "y", middle[1], "button", "middle", "clickCount", 1));
        }
        awaitCell(-1, "open");
        String score = browser.text("#score");
        browser.reload().awaitText("#score", score);
        awaitCell(1, "flag");
        assertThat(score).isNotEqualTo("0");
    }

    @Test
    void touchTapsHoldsDragsAndPinches() {
        browser.resize(360, 640, true);
        openAtTheOne();
        int[] middle = browser.middle("#board");
        browser.tap(middle);
        awaitCell(0, "open");
        browser.touch("Start", middle[0] + 32, middle[1]);
        awaitCell(1, "flag");
        browser.touch("End");
        browser.tap(middle);
        awaitCell(-1, "open");
        browser.swipe(middle, 96, 0);
        browser.await("/^-6[789]/.test(document.getElementById('spot').textContent)");
        browser.touch("Start", 150, 300, 210, 300);
        browser.touch("Move", 120, 300, 240, 300);
        browser.touch("End");
        assertThat(savedZoom()).isBetween(60, 68);
    }

    private int savedZoom() {
        browser.frames(2);
        browser.js("dispatchEvent(new Event('pagehide'))");
        return (int)
                browser.number("+Object.entries(localStorage).find(([key]) => key.includes('view'))[1].split(',')[2]");
    }

    @Test
    void everyWayOfMovingMoves() {
        open(SEEDED + "&x=0&y=0").awaitState("local").click("#tutored");
        var board = WheelInput.ScrollOrigin.fromElement(browser.find("#board"));
        browser.actions().scrollFromOrigin(board, 0, 96).perform();
        browser.awaitText("#spot", "0, 3");
        browser.actions()
                .keyDown(Keys.SHIFT)
                .scrollFromOrigin(board, 0, 64)
                .keyUp(Keys.SHIFT)
                .perform();
        browser.awaitText("#spot", "2, 3");
        at(0).clickAndHold().moveByOffset(160, 160).release().perform();
        browser.awaitText("#spot", "-3, -2");
        browser.actions()
                .moveToLocation(8, browser.find("#board").getRect().getY() + 8)
                .click()
                .perform();
        browser.await("/^-1\\d, -1\\d$/.test(document.getElementById('spot').textContent)");
        browser.actions().moveToElement(browser.find("#minimap"), 60, 0).click().perform();
        browser.await("parseInt(document.getElementById('spot').textContent) > 40");
        assertThat(browser.copied(() -> browser.click("#copy-spot"))).containsPattern("x=\\d+&y=-?\\d+");
        browser.click("#zoom-in")
                .actions()
                .keyDown(Keys.CONTROL)
                .scrollFromOrigin(board, 0, -100)
                .keyUp(Keys.CONTROL)
                .perform();
        assertThat(savedZoom()).isEqualTo(48);
        assertThat(browser.text("#score")).isEqualTo("0");
    }

    @Test
    void anIdlePageDrawsNothing() {
        browser.beforeEachPage(
                "window.drawn = 0; const draw = CanvasRenderingContext2D.prototype.fillRect; CanvasRenderingContext2D.prototype.fillRect = function (...a) { drawn++; draw.apply(this, a); }");
        openAtTheOne();
        Eventually.passes(() -> {
            browser.js("drawn = 0");
            browser.frames(60);
            assertThat(browser.number("drawn")).isZero();
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoWindowsSeeEachOtherAndOneTakesOverWhenTheOtherClosesOrFreezes(boolean freeze) {
        openAtTheOne();
        String first = browser.driver.getWindowHandle();
        String second = browser.newWindow();
        openAtTheOne();
        browser.awaitText("#players", "2");
        at(0).click().perform();
        browser.to(first);
        awaitCell(0, "open");
        if (freeze) {
            browser.cdp("Page.setWebLifecycleState", Map.of("state", "frozen"));
        } else {
            browser.driver.close();
        }
        browser.to(second);
        at(1).contextClick().perform();
        awaitCell(1, "flag");
        if (freeze) {
            browser.to(first).cdp("Page.setWebLifecycleState", Map.of("state", "active"));
            browser.awaitText("#players", "2");
            browser.to(second);
        }
        at(0).click().perform();
        awaitCell(-1, "open");
        browser.reload().awaitState("local");
        awaitCell(1, "flag");
    }

    @Test
    void aConnectionThatTheBrowserHasClosedIsReopened() {
        browser.beforeEachPage(
                "const begin = IDBDatabase.prototype.transaction; IDBDatabase.prototype.transaction = function (...a) { window.connection = this; return begin.apply(this, a); }");
        openAtTheOne();
        browser.js("connection.close()");
        at(1).contextClick().perform();
        awaitCell(1, "flag");
        assertThat(browser.count(".notice")).isZero();
        browser.reload();
        awaitCell(1, "flag");
    }

    @Test
    void aDamagedWorldIsReportedAndANewOneKeepsItAside() {
        String store =
                "return new Promise(done => indexedDB.open('masume').onsuccess = event => { const sheets = event.target.result.transaction('sheets', 'readwrite').objectStore('sheets'); %s.onsuccess = it => done(it.target.result); })";
        open("endless/").awaitState("local");
        open("").js(store.formatted("sheets.put('k1.broken', 'default/block 0 0')"));
        open("endless/").awaitState("offline").awaitText(".notice", "damaged");
        browser.click(".notice button").click("#confirmed").awaitState("local");
        assertThat(browser.<List<String>>js(store.formatted("sheets.getAll()"))).contains("k1.broken");
    }

    @Test
    void anUnreachableServerIsSaidAndLocalPlayOffered() {
        open("endless/?server=ws://127.0.0.1:" + Programs.freePort())
                .awaitState("offline")
                .click(".notice button");
        Eventually.until(
                "the page is local", () -> browser.driver.getCurrentUrl().contains("server=local"));
        browser.started().awaitState("local");
    }

    @Test
    void onlineANameIsTextAndARestartIsCaughtUpWith(@TempDir Path data) throws Exception {
        String name = "<img src=x onerror=alert(1)>";
        String port = "--port=" + Programs.freePort();
        try (var server = new RunningServer(data, port)) {
            browser.open(server.url("endless/?x=500&y=500"))
                    .awaitState("online")
                    .click("#tutored");
            awaitCell(0, "covered");
            at(1).contextClick().perform();
            at(0).click().perform();
            Eventually.passes(
                    () -> assertThat(EndlessScript.look(browser, 0, 0)).isIn("open", "mine"));
            // A server's mines are random, so that click may have opened any cell near it.
            browser.open(server.url("endless/?x=900&y=500")).awaitState("online");
            awaitCell(2, "covered");
            browser.click("[data-opens=people]")
                    .type("#nickname", name)
                    .click("#rename")
                    .awaitText("#ranking", name);
            browser.press(Keys.ESCAPE);
        }
        browser.awaitState("offline");
        try (var server = new RunningServer(data, port)) {
            server.join().watch(28, 15).click("mark", 902, 500);
            browser.awaitState("online");
            awaitCell(2, "flag");
            assertThat(browser.<String>js("return document.getElementById('nickname').value"))
                    .isEqualTo(name);
        }
    }

    @Test
    void aPrivateBoardIsMadeAndItsOwnerLogsInElsewhere(@TempDir Path data) throws Exception {
        try (var server = new RunningServer(data)) {
            browser.open(server.url("endless/"))
                    .awaitState("online")
                    .click("[data-opens=settings]")
                    .type("#width", "100")
                    .click("#create");
            browser.awaitText("dialog .notice", "Width and height");
            browser.type("#height", "１００").type("#density", "0.2").click("#create");
            Eventually.until(
                    "the page is on the new board",
                    () -> browser.driver.getCurrentUrl().contains("board=p-"));
            browser.started().awaitState("online").click("[data-opens=people]");
            String code = browser.copied(() -> browser.click("#copy-code"));
            String board = browser.driver.getCurrentUrl().replaceFirst(".*#", "#");
            open("endless/?server=" + server.socketUrl() + board)
                    .awaitState("online")
                    .await("document.getElementById('new-world').hidden");
            browser.click("[data-opens=people]").click("#log-in").awaitText("dialog .notice", "does not know");
            browser.type("#code", " " + code.toUpperCase(Locale.ROOT))
                    .click("#log-in")
                    .click("#confirmed")
                    .await("!document.getElementById('new-world').hidden");
            browser.awaitText("#safe-cells", "safe cells left");
            browser.click("[data-opens=settings]").awaitText("#expiry", "90 days");
            browser.awaitText("#my-boards", "100×100");
            browser.click("#my-boards button:last-child")
                    .click("#confirmed")
                    .awaitState("offline")
                    .awaitText(".notice", "has been deleted");
        }
    }

    @Test
    void theBoardIsDrawnAgainAfterItsCanvasesWereLost() {
        browser.beforeEachPage(
                "window.all = []; const Real = OffscreenCanvas; OffscreenCanvas = function (w, h) { all.push(new Real(w, h)); return all.at(-1); }");
        openAtTheOne();
        browser.js("[board, ...all].forEach(it => it.getContext('2d').reset())");
        browser.js("board.dispatchEvent(new Event('contextrestored'))");
        awaitCell(0, "covered");
    }

    @Test
    void theBoardTakesTheColoursOfTheOtherTheme() {
        openAtTheOne();
        browser.click("[data-switches-theme]").await("document.documentElement.dataset.theme === 'dark'");
        awaitCell(0, "covered");
    }
}
