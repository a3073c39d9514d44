package masume.endless.presenter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Rng;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.page.FakeBrowser;
import masume.room.RawPeer;
import masume.room.RoomPresenter;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A guest is not trusted, and whatever the network does, ends up seeing what the referee has. */
class GuestsTest {
    private static final String JOIN = "join 1 default ";

    private static String cells(EndlessTab tab) {
        Mirror mirror = tab.presenter.board().mirror();
        return IntStream.range(0, 17 * 17)
                .mapToObj(i -> {
                    int x = i % 17 - 8;
                    int y = i / 17 - 8;
                    boolean ownFlag = mirror.cell(x, y) == Cells.FLAGGED && mirror.owner(x, y) == Mirror.UNFINISHED;
                    return mirror.cell(x, y) + ":" + mirror.owner(x, y) + (ownFlag ? "/" + mirror.flagger(x, y) : "");
                })
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void guestsEndUpEqualToTheRefereeAndLoseNoCellThatTheySaw(int seed) {
        var net = new FakeInternet(seed);
        var random = new Random(seed);
        var tabs = new ArrayList<>(List.of(net.host()));
        IntStream.range(0, 3).forEach(i -> tabs.add(net.join(tabs.get(0))));
        net.longestDelay = 300;
        var seenOpen = new HashSet<Place>();
        for (int step = 0; step < 500; step++) {
            int who = random.nextInt(tabs.size());
            var cell = new Place(random.nextInt(17) - 8, random.nextInt(17) - 8);
            switch (random.nextInt(60)) {
                case 0 -> net.cutOne(random.nextBoolean());
                case 1 -> tabs.set(who, tabs.get(who).reload());
                case 2 -> tabs.get(0).freeze();
                default ->
                    tabs.get(who)
                            .click(
                                    Seeded.isMine(cell.x(), cell.y())
                                            ? Request.Click.Kind.MARK
                                            : Request.Click.Kind.OPEN,
                                    cell.x(),
                                    cell.y());
            }
            net.pass(random.nextInt(600));
            if (Cells.isOpen(tabs.get(who).cell(cell.x(), cell.y()))) {
                seenOpen.add(cell);
            }
        }
        tabs.forEach(EndlessTab::turnTo);
        net.pass(45_000);
        assertThat(tabs).allSatisfy(tab -> assertThat(tab.players).isEqualTo(4));
        List<String> views = tabs.stream().map(GuestsTest::cells).toList();
        EndlessTab stored = tabs.get(0).reload();
        assertThat(views).containsOnly(cells(stored));
        assertThat(seenOpen).hasSizeGreaterThan(100).allMatch(cell -> Cells.isOpen(stored.cell(cell.x(), cell.y())));
        assertThat(String.join("\n", net.sentToGuests).lines().filter(line -> line.matches("(block|update)\t.*")))
                .hasSizeGreaterThan(200)
                .noneMatch(line -> line.matches(".*[BDF].*"));
        assertThat(net.sentToGuests).noneMatch(text -> text.contains("" + Math.abs(Seeded.SEED)));
    }

    @Test
    void garbageAndForbiddenRequestsChangeNothingAndDisturbNobody() {
        var net = new FakeInternet(1);
        FakeBrowser browser = net.newBrowser();
        EndlessTab host = net.host(browser);
        EndlessTab friend = net.join(host);
        RawPeer vandal = raw(net).join(host.room.link).send("reset", "click mark 0 0 297", JOIN);
        var before = new TreeMap<>(browser.database.entries);
        vandal.send(
                "reset",
                "forget",
                "boards",
                "delete default",
                "create 32 0 0 0 0",
                "join 1 default 1234",
                "ping 2000000000 0");
        vandal.send("x".repeat(600), "", "name a\u0000b", "\u0004half", "watch 99999999 0");
        var random = new Random(1);
        for (int i = 0; i < 200; i++) {
            vandal.send(new String(random.ints(30, 7, i % 2 == 0 ? 128 : 0x3100).toArray(), 0, 30));
        }
        assertThat(browser.database.entries).isEqualTo(before);
        assertThat(vandal.heard).filteredOn("error not-allowed"::equals).hasSize(5);
        assertThat(vandal.heard)
                .contains(
                        "error not-joined",
                        "error unknown-code",
                        "error too-large",
                        "error malformed",
                        "error bad-name",
                        "error out-of-range");
        friend.flag(9, 9);
        net.pass(200);
        assertThat(host.cell(9, 9)).isEqualTo('C');
        assertThat(host.notices.all()).containsOnly("A friend has joined.");
        assertThat(friend.notices.all()).containsOnly("The host is here.", "A friend has joined.");
    }

    @Test
    void aFloodOrAHugeMessageEndsThatConnectionAlone() {
        var net = new FakeInternet(1);
        EndlessTab host = net.host();
        EndlessTab friend = net.join(host);
        RawPeer flooder = raw(net).join(host.room.link)
                .send(JOIN)
                .send(Collections.nCopies(3000, "leave 5 5").toArray(String[]::new));
        RawPeer windbag = raw(net).join(host.room.link).send("x".repeat(20_000));
        assertThat(flooder.heard).contains("error too-fast");
        assertThat(List.of(flooder.closes, windbag.closes)).containsOnly(1);
        assertThat(friend.state + " " + friend.players).isEqualTo("ONLINE 2");
    }

    @Test
    void clicksFarClicksAndPingsHaveTheServersLimits() {
        var net = new FakeInternet(1);
        net.longestDelay = 1;
        EndlessTab host = net.host();
        RawPeer guest = raw(net).join(host.room.link).send(JOIN);
        guest.send(Collections.nCopies(100, "click chord 0 0 0").toArray(String[]::new));
        assertThat(guest.heard).filteredOn("error too-fast"::equals).hasSize(40);
        net.pass(3000);
        guest.send(IntStream.range(1, 36)
                .mapToObj(i -> "click mark " + 100 * i + " 0 0")
                .toArray(String[]::new));
        assertThat(guest.heard).filteredOn("error too-far"::equals).hasSize(5);
        guest.send(Collections.nCopies(9, "ping 0 0").toArray(String[]::new));
        assertThat(guest.heard).filteredOn(line -> line.startsWith("ping")).hasSize(5);
    }

    @Test
    void oneWhoNeverJoinsHoldsNoPlace() {
        var net = new FakeInternet(1);
        RawPeer idler = raw(net).join(net.host().room.link);
        net.pass(10_000);
        assertThat(idler.closes).isOne();
    }

    @Test
    void aNewLinkMakesRoomAfterAFloodOfNewPlayers() {
        var net = new FakeInternet(1);
        FakeBrowser browser = net.newBrowser();
        EndlessTab host = net.host(browser);
        var sheet =
                new ByteWriter().text(host.room.link.replaceFirst(".*=", "")).number(250);
        IntStream.range(0, 250).forEach(i -> sheet.text("" + i).text("").flag(false));
        browser.database.entries.replaceAll(
                (key, old) -> key.endsWith("/room") ? new Envelope("r", 1).wrap(sheet) : old);
        host = host.reload();
        assertThat(net.join(host).notices.text()).contains("Too many new players");
        host.inRoom(RoomPresenter::replaceLink);
        assertThat(net.join(host).ownId).isEqualTo(252);
    }

    @Test
    void aHostCanNeitherBreakNorMoveNorFillAGuestsPage() {
        var net = new FakeInternet(1);
        RawPeer host = raw(net).host();
        FakeBrowser browser = net.newBrowser();
        EndlessTab guest = net.join(browser, host.room.link);
        String welcome = "\nwelcome 32 0 0 0 100 0 0 0 0 3\nyou 2 \nplayers 2";
        var messages = new ArrayList<>(List.of(
                "secret " + "a".repeat(9000) + welcome,
                "boards  1 0 0 0 0",
                "created elsewhere",
                "pointer 1 a\0b 1 2"));
        IntStream.range(0, 20).forEach(i -> messages.add("notice reset\nsecret " + i + welcome));
        var random = new Rng(1);
        for (String sound : (Fixtures.text("messages-1.txt") + "\n" + Fixtures.text("messages-3.txt"))
                .lines()
                .filter(line -> line.matches("< (?!error|welcome).*"))
                .toList()) {
            IntStream.range(0, 60).forEach(i -> messages.add(Mutations.of(sound.substring(2), random)));
        }
        messages.forEach(host::send);

        assertThat(guest.loaded()).isNull();
        assertThat(browser.storage.toString()).hasSizeLessThan(500);
    }

    @Test
    void oneConnectionMakesOnePlayer() {
        var net = new FakeInternet(1);
        RawPeer guest =
                raw(net).join(net.host().room.link).send(JOIN).send(JOIN).send(JOIN);
        assertThat(guest.heard).filteredOn(line -> line.startsWith("you")).containsOnly("you 2 ");
        assertThat(guest.heard).filteredOn(line -> line.startsWith("secret")).hasSize(1);
    }

    @Test
    void aLongMessageArrivesWholeAndNoCharacterIsSplit() {
        var net = new FakeInternet(1);
        String text = "a" + "💣".repeat(20_000);
        RawPeer host = raw(net).host();
        RawPeer guest = raw(net).join(host.room.link);
        host.send(text);
        net.pass(1000);
        assertThat(guest.heard).containsExactly(text);
        assertThat(net.sentToGuests)
                .hasSizeGreaterThan(8)
                .allMatch(part -> new String(part.getBytes(UTF_8), UTF_8).equals(part));
    }

    private static RawPeer raw(FakeInternet net) {
        return new RawPeer(net, "endless", Request.VERSION);
    }
}
