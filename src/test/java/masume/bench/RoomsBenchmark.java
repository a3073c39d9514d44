package masume.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import masume.testing.Browser;
import masume.testing.Engine;
import masume.testing.Isolated;
import masume.testing.Rooms;
import masume.testing.StaticHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A room in Chromium, through a tracker on loopback. Each browser is a profile of its own; the eight guests are windows of one. */
@ExtendWith(Isolated.class)
class RoomsBenchmark {
    private static final int GUESTS = 8;

    /** Until the welcome has come and the first block has been drawn. */
    private static final String JOIN = """
        const context = document.getElementById('board').getContext('2d'), start = performance.now();
        const colour = () => '' + context.getImageData(board.width / 2, board.height / 2, 1, 1).data, empty = colour();
        document.getElementById('join-room').click();
        return new Promise(function check(done) {
          document.body.dataset.state === 'online' && colour() !== empty ? done(performance.now() - start) : requestAnimationFrame(() => check(done));
        });
        """;

    /**
     * Opens and flags cells around the middle, so that the host sees and draws every move. A guest stops drawing, which it
     * would do on a machine of its own.
     */
    private static final String CLICK = """
        const board = document.getElementById('board'), box = board.getBoundingClientRect();
        board.setPointerCapture = () => {};
            requestAnimationFrame = () => 0;
            document.body.style.visibility = 'hidden';
        setInterval(() => {
          const at = {clientX: box.x + 30 + Math.random() * (box.width - 60), clientY: box.y + 30 + Math.random() * (box.height - 60), pointerType: 'mouse'};
          board.dispatchEvent(new PointerEvent('pointerdown', {...at, buttons: Math.random() < 0.1 ? 1 : 2}));
          board.dispatchEvent(new PointerEvent('pointerup', at));
        }, 500);
        """;

    /** All script of the page, the referee's too, added up for each frame. It is timed in every callback that a page can have. */
    private static final String WATCH = """
        window.perFrame = [];
        let sum = 0, depth = 0;
        const timed = action => typeof action !== 'function' ? action : function (...args) {
          const start = performance.now();
          depth++;
          try { return action.apply(this, args); } finally { if (--depth === 0) sum += performance.now() - start; }
        };
        const {addEventListener: listen} = EventTarget.prototype, {then} = Promise.prototype, {setTimeout: wait, requestAnimationFrame: draw} = window;
        EventTarget.prototype.addEventListener = function (type, action, options) { listen.call(this || window, type, timed(action), options); };
        Promise.prototype.then = function (done, failed) { return then.call(this, timed(done), failed); };
        window.setTimeout = (action, millis) => wait(timed(action), millis);
        window.requestAnimationFrame = action => draw(timed(action));
        (function frame() { if (sum > 0) perFrame.push(sum); sum = 0; draw(frame); })();
        """;

    @Test
    void joiningAndHosting() throws IOException, InterruptedException {
        String query = "endless/?stun=none&tracker=ws://127.0.0.1:" + Rooms.startTracker();
        var joins = new ArrayList<Result>();
        var frames = new ArrayList<Result>();
        for (String engine : List.of("wasm", "js")) {
            try (var site = new StaticHost();
                    Browser host = Engine.CHROMIUM.start();
                    Browser guests = Engine.CHROMIUM.start()) {
                host.beforeEachPage(WATCH);
                host.resize(1920, 1080, false);
                String link =
                        Rooms.open(host, site.url(query + "&engine=" + engine)).replace("#", "&engine=" + engine + "#");
                host.click("#tutored");
                var millis = new ArrayList<Double>();
                var windows = new ArrayList<String>();
                for (int i = 0; i < GUESTS; i++) {
                    windows.add(guests.newWindow());
                    guests.resize(360, 640, false);
                    // An origin each, so that each is a player of their own.
                    Rooms.askToJoin(guests, link.replaceFirst("127.0.0.1", "guest" + i + ".localhost"))
                            .frames(5);
                    millis.add(guests.<Number>js(JOIN).doubleValue());
                }
                host.awaitText("#players", "" + (GUESTS + 1));
                giveWay(guests);
                windows.forEach(window -> guests.to(window).js(CLICK));
                host.js("perFrame.length = 0; return new Promise(done => setTimeout(done, 60000))");
                joins.add(Result.ofSpread(millis, 2000, 2000));
                frames.add(Result.ofSpread(host.<List<Number>>js("return perFrame"), 4, 4));
            }
        }
        Figure.report("Room: Join to the first cells, 8 guests in turn", "< 2,000 ms", joins.toArray(Result[]::new));
        Figure.report(
                "Room: the host's script per frame, 8 guests clicking twice a second",
                "< 4 ms",
                frames.toArray(Result[]::new));
    }

    /** With two cores, the host's clock would otherwise count the guests' work too. */
    private static void giveWay(Browser guests) throws IOException, InterruptedException {
        String profile =
                (String) ((Map<?, ?>) guests.driver.getCapabilities().getCapability("chrome")).get("userDataDir");
        List<ProcessHandle> processes = ProcessHandle.current()
                .descendants()
                .filter(process -> process.info().commandLine().orElse("").contains(profile))
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .distinct()
                .toList();
        assertThat(processes).hasSizeGreaterThan(GUESTS);
        for (ProcessHandle process : processes) {
            new ProcessBuilder("chrt", "--all-tasks", "--idle", "--pid", "0", "" + process.pid())
                    .start()
                    .waitFor();
        }
    }
}
