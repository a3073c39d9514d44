package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import masume.server.RunningServer;
import masume.testing.Browser;
import masume.testing.Engine;
import masume.testing.Eventually;
import masume.testing.Isolated;
import masume.testing.Programs;
import masume.testing.Rooms;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Isolated.class)
class RoomsIT {
    /** Notes every way in which a page could reach another origin. */
    private static final String WATCH = """
        window.reached = [];
        window.toTracker = [];
        for (const name of ['WebSocket', 'RTCPeerConnection']) {
          window[name] = new Proxy(window[name], {construct: (Real, args) => (reached.push(name), new Real(...args))});
        }
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) { toTracker.push(text); send.call(this, text); };
        window.foreign = () => reached.concat(performance.getEntriesByType('resource').map(it => it.name).filter(it => !it.startsWith(origin)));
        """;

    @Test
    void twoProfilesMeetThroughOneLiveTrackerOfTwoAndAgainAfterReloads() throws IOException {
        String trackers = "ws://127.0.0.1:" + Programs.freePort() + ",ws://127.0.0.1:" + Rooms.startTracker();
        try (var site = new StaticHost();
                Browser host = Engine.CHROMIUM.start();
                Browser guest = Engine.CHROMIUM.start()) {
            guest.beforeEachPage(WATCH);
            String link = Rooms.open(host, Rooms.atSpot(site.url("endless/?stun=none&tracker=" + trackers)));
            Rooms.join(guest, Rooms.atSpot(link)).awaitText("#players", "2");
            Rooms.assertSeesFlag(guest, host);
            assertThat(guest.<List<String>>js("return toTracker"))
                    .isNotEmpty()
                    .allSatisfy(sent ->
                            assertThat(sent).doesNotContain(link.replaceFirst(".*=", ""), "10.9.0.2", "candidate"));

            host.open(site.url("about/"));
            guest.awaitState("offline").awaitText("#joining", "Waiting for the host");
            host.driver.navigate().back();
            guest.awaitState("online");
            host.reload().awaitText("#players", "2");
            Rooms.awaitMiddle(guest.reload().awaitState("online"), "flag");

            guest.press("p");
            host.awaitText("#announcer", "Player 2 points at (500, 500)");
            host.click("#invite").click("#guests button");
            guest.awaitText(".notice", "The host has removed you");
            assertThat(host.count("#fatal:not([hidden])") + guest.count("#fatal:not([hidden])"))
                    .isZero();
        }
    }

    @Test
    void firefoxAndChromiumHostEachOtherThroughTheJarsOwnTracker() throws Exception {
        try (var server = new RunningServer(Files.createTempDirectory(Path.of("target"), "rooms"));
                Browser chromium = Engine.CHROMIUM.start();
                Browser firefox = Engine.FIREFOX.start()) {
            for (List<Browser> pair : List.of(List.of(chromium, firefox), List.of(firefox, chromium))) {

                String link = Rooms.open(pair.get(0), Rooms.atSpot(server.url("endless/?server=local&stun=none")));
                assertThat(link).doesNotContain("tracker", "server");
                Rooms.assertSeesFlag(Rooms.join(pair.get(1), Rooms.atSpot(link)), pair.get(0));
            }
        }
    }

    @Test
    void chromiumAndFirefoxPlayAMatchOfBlocksThroughAReload() throws IOException {
        int tracker = Rooms.startTracker();
        try (var site = new StaticHost();
                Browser host = Engine.CHROMIUM.start();
                Browser guest = Engine.FIREFOX.start()) {
            host.open(site.url("versus/?stun=none&tracker=ws://127.0.0.1:" + tracker))
                    .click("#invite")
                    .await("!document.getElementById('open-room').disabled");
            host.click("#open-room").awaitText("#room-status", "waits for your friend");
            Rooms.askToJoin(guest, host.js("return document.getElementById('invite-link').value"))
                    .click("#join-room");
            host.awaitText("#status", "Your friend is here");
            host.click("#start");
            guest.awaitText("#status", "Your friend is ready");
            guest.click("#start").awaitState("playing");
            topOut(guest, host, "round");

            host.click("#start");
            guest.click("#start").awaitState("playing");
            host.awaitState("playing").reload().awaitState("playing");
            topOut(guest, host, "match");
            assertThat(host.find("#rows td + td").getDomProperty("textContent")).isEqualTo("0");
            assertThat(guest.find("#rows td + td").getDomProperty("textContent"))
                    .isEqualTo("2");
        }
    }

    /** On a busy machine the round can be held for a moment, and keys are lost meanwhile. */
    private static void topOut(Browser loser, Browser winner, String what) {
        loser.dropPiecesUntilOver().awaitText("#headline", "You lose the " + what);
        winner.awaitText("#headline", "You win the " + what);
    }

    @Test
    void bothTapTheLinkAgainAndTheHostForgetsTheRoom() throws IOException {
        int tracker = Rooms.startTracker();
        try (var site = new StaticHost();
                Browser host = Engine.CHROMIUM.start();
                Browser guest = Engine.CHROMIUM.start()) {
            host.open(site.url("versus/?stun=none&tracker=ws://127.0.0.1:" + tracker))
                    .click("#invite");
            host.type("#inviting [data-part=own-name]", "Aoi")
                    .click("#open-room")
                    .awaitText("#room-status", "waits for your friend");
            String link = host.driver.getCurrentUrl();
            host.newTab();

            Rooms.askToJoin(guest, link)
                    .type("#joining [data-part=own-name]", "<b>Ben")
                    .click("#join-room")
                    .awaitText("#status", "Aoi is here");
            Eventually.passes(
                    () -> assertThat(host.cdp("Target.getTargets", Map.of()).toString())
                            .contains("Ben has joined."));

            host.open(link).awaitText("#inviting", "This is your own link");
            host.click("#open-room").awaitText("#status", "<b>Ben is here");

            String first = guest.driver.getWindowHandle();
            guest.newWindow();
            Rooms.askToJoin(guest, link).awaitText("#joining", "Your name: <b>Ben");
            guest.click("#join-room").awaitText("#status", "Aoi is here");
            guest.to(first).awaitText("#joining", "Another tab has taken your place");
            guest.click("#join-room").awaitText("#status", "Aoi is here");

            host.newTab();
            host.open(site.url("")).awaitText("#rooms", "Your room");
            host.click("#rooms button");
            guest.awaitText("#joining", "Aoi has closed the room");
        }
    }

    /** With the site's default services, which this namespace cannot reach. */
    @Test
    void nothingOfAnotherOriginIsContactedBeforeThePlayerAgrees() {
        try (var site = new StaticHost();
                Browser browser = Engine.CHROMIUM.start()) {
            browser.beforeEachPage(WATCH);
            browser.open(site.url("endless/")).awaitState("local");
            browser.click("#invite").awaitText("#inviting", "tracker.webtorrent.dev");
            browser.frames(30);
            assertThat(browser.<List<String>>js("return foreign()")).isEmpty();

            browser.driver.get(site.url("endless/#room=" + "a".repeat(32)));
            browser.await("document.querySelector('#joining:not([hidden])')");
            browser.frames(30);
            assertThat(browser.<List<String>>js("return foreign()")).isEmpty();
            browser.click("#join-room").awaitText("#joining", "No tracker answers");
            assertThat(browser.<List<String>>js("return foreign()")).contains("WebSocket", "RTCPeerConnection");
        }
    }
}
