package masume.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.room.RoomState.Stage;

/** Three people with one link. The first hosts, and each does whatever people do, in as many tabs as they like. */
public abstract class GroupChat<T extends FakePage & RoomTab<T>> {
    /** One browser, and its tabs that are not closed. */
    public record Member<T>(String name, FakeBrowser browser, List<T> tabs) {}

    private static final int MOST_TABS = 3;
    private static final List<RoomState> WITHOUT_HOST = List.of(RoomState.LONG_WAIT, RoomState.CLOSED);

    protected final List<Member<T>> members = new ArrayList<>();
    protected final FakeNetwork.Wires wires;
    protected final Random random;
    private final String game;
    private String link;

    protected GroupChat(FakeNetwork.Wires wires, String game, int seed) {
        this.wires = wires;
        this.game = game;
        random = new Random(seed);
        wires.longestDelay = 200;
        Stream.of("Aoi", "Ben", "Chie")
                .forEach(name -> members.add(new Member<>(name, wires.newBrowser(), new ArrayList<>())));
    }

    public static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("friends", 20));
    }

    protected abstract T open(FakeBrowser browser, String path);

    /** A page has loaded. */
    protected abstract void watch(Member<T> member, T tab);

    /** Those who are in the room go on with the game for a moment. */
    protected abstract void play(List<T> players);

    /** How many guests fit. */
    protected abstract int places();

    protected Member<T> host() {
        return members.get(0);
    }

    /** The tabs that are in the room and awake. */
    protected List<T> players() {
        return members.stream()
                .flatMap(member -> member.tabs().stream())
                .filter(tab -> !tab.isFrozen()
                        && (tab.room().state == RoomState.JOINED
                                || tab.room().state.stage() == Stage.HOSTING))
                .toList();
    }

    public void run(int steps) {
        link = add(host(), open(host().browser(), game + "/"))
                .inRoom(room -> room.open(host().name()))
                .room()
                .link;
        members.subList(1, 3).forEach(this::tapLink);
        for (int step = 0; step < steps; step++) {
            misbehave(members.get(random.nextInt(3)));
            pass(random.nextInt(8) == 0 ? random.nextInt(15_000) : random.nextInt(1500));
            play(players());
            assertOnePlaceEach();
        }
        calmDown();
        tapLink(host());
        calmDown();
    }

    private T add(Member<T> member, T tab) {
        member.tabs().add(tab);
        tab.inOwnWindow = random.nextInt(4) == 0;
        watch(member, tab);
        return tab;
    }

    private void tapLink(Member<T> member) {
        if (member.tabs().size() == MOST_TABS) {
            member.tabs().remove(0).close();
        }
        agree(member, add(member, open(member.browser(), link)));
    }

    private void agree(Member<T> member, T tab) {
        pass(50);
        String name = tab.room().ownName == null ? member.name() : null;
        tab.inRoom(room -> {
            if (room.state() == RoomState.OWN_LINK) {
                room.open(name);
            } else {
                room.join(name);
            }
        });
    }

    private void misbehave(Member<T> member) {
        int move = random.nextInt(24);
        if (member.tabs().isEmpty() || move < 2) {
            tapLink(member);
        } else if (move < 9) {
            disturb(member, member.tabs().get(random.nextInt(member.tabs().size())), move);
        } else if (move == 9) {
            wires.cutLine(member.browser());
        } else if (move == 10) {
            wires.cutOne(random.nextBoolean());
        } else if (move < 15) {
            wires.mendLines();
        } else {
            T newest = member.tabs().get(member.tabs().size() - 1);
            newest.turnTo();
            agree(member, newest);
        }
    }

    private void disturb(Member<T> member, T tab, int move) {
        switch (move) {
            case 2 -> tab.hide();
            case 3 -> tab.freeze();
            case 4 -> tab.leaveIntoCache();
            case 5 -> tab.turnTo();
            case 6 -> {
                member.tabs().remove(tab);
                tab.turnTo();
                add(member, tab.reload());
            }
            case 7 -> tab.inRoom(random.nextBoolean() ? RoomPresenter::leave : room -> {});
            default -> {
                member.tabs().remove(tab);
                (random.nextBoolean() ? (Runnable) tab::crash : (Runnable) tab::close).run();
            }
        }
    }

    protected void pass(int millis) {
        for (int passed = 0; passed < millis; passed += 50) {
            wires.pass(50);
            assertOnePlaceEach();
        }
    }

    /** So there is one host at most, and nobody meets themselves. */
    private void assertOnePlaceEach() {
        for (Member<T> member : members) {
            List<FakeInvitation> active = member.tabs().stream()
                    .filter(tab -> !tab.isFrozen())
                    .map(RoomTab::room)
                    .filter(room -> room.state.isInside() && room.state != RoomState.ELSEWHERE)
                    .toList();
            if (active.size() > 1 || (active.size() == 1 && active.get(0).isHost != (member == host()))) {
                fail(
                        "%s is in the room as %s",
                        member.name(), active.stream().map(room -> room.state).toList());
            }
        }
    }

    /** Everyone looks at one of their tabs, and nothing else happens. */
    private void calmDown() {
        wires.mendLines();
        var looking = new LinkedHashMap<Member<T>, T>();
        for (Member<T> member : members) {
            if (!member.tabs().isEmpty()) {
                looking.put(member, member.tabs().get(member.tabs().size() - 1));
                member.tabs().forEach(FakePage::hide);
                looking.get(member).turnTo();
            }
        }
        pass(100_000);
        boolean isOpen = host().tabs().stream().anyMatch(tab -> !tab.isFrozen() && tab.room().state == RoomState.OPEN);
        List<String> guests = members.stream()
                .filter(member ->
                        member.tabs().stream().anyMatch(tab -> !tab.isFrozen() && tab.room().state == RoomState.JOINED))
                .map(Member::name)
                .toList();
        assertThat(guests)
                .as(
                        "the guests of a host whose tabs are %s",
                        host().tabs().stream().map(tab -> tab.room().state).toList())
                .hasSizeLessThanOrEqualTo(isOpen ? places() : 0);
        looking.forEach((member, tab) -> assertToldTheTruth(member, tab.room(), isOpen, guests));
    }

    private void assertToldTheTruth(Member<T> member, FakeInvitation room, boolean isOpen, List<String> guests) {
        if (!room.state.isInside()) {
            assertThat(room.state).isIn(RoomState.OUTSIDE, member == host() ? RoomState.OWN_LINK : RoomState.INVITED);
        } else if (member == host()) {
            assertThat(room.state).isEqualTo(RoomState.OPEN);
        } else if (!isOpen) {
            assertThat(room.state).isIn(WITHOUT_HOST);
        } else if (room.state != RoomState.JOINED) {
            assertThat(guests)
                    .as("who keeps %s out, who reads: %s", member.name(), room.card)
                    .hasSize(places())
                    .doesNotContain(member.name());
            assertThat(room.card).contains("Aoi and " + guests.get(0) + " are playing");
        }
    }
}
