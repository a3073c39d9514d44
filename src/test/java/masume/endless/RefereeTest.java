package masume.endless;

import static masume.core.Refusals.assertRefused;
import static masume.endless.protocol.Request.Click.Kind.CHORD;
import static masume.endless.protocol.Request.Click.Kind.MARK;
import static masume.endless.protocol.Request.Click.Kind.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    /** A ring of mines three cells from the origin, and beyond it, mines in every other column. */
    private static final Mines STRIPES = (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) == 3 || x % 2 != 0;

    private final TestBoard room = new TestBoard(new BoardRules(32, 0, 0, 13, 100), STRIPES);

    private TestBoard.Guest guest(int id) {
        return room.join(id).look(-40, -40, 40, 40);
    }

    private static void assertSame(TestBoard.Guest guest, PlainMinesweeper plain, int reach) {
        for (int y = -reach; y <= reach; y++) {
            int row = y;
            assertThat(IntStream.rangeClosed(-reach, reach)
                            .map(x -> guest.mirror.cell(x, row))
                            .toArray())
                    .isEqualTo(IntStream.rangeClosed(-reach, reach)
                            .map(x -> plain.cell(x, row))
                            .toArray());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, 0, true",
        "4, 0, false",
        "7, 0, true",
        "32, 0, false",
        "32, 0, true",
        "64, 0, false",
        "5, 31, true",
        "32, 30, false",
        "8, 13, true"
    })
    void anyBlockSizeAndAnyArchivePlayLikeOneArray(int blockSize, int bounds, boolean slow) {
        for (int seed = 0; seed < 4; seed++) {
            var rules = new BoardRules(blockSize, bounds, bounds, 0, 0);
            var plain = new PlainMinesweeper(rules, Mines.seeded(seed));
            var played = new TestBoard(rules, Mines.seeded(seed));
            played.slowReads = slow ? new ArrayDeque<>() : null;
            TestBoard.Guest player = played.join(1).look(-20, -20, 20, 20);
            TestBoard.Guest wanderer = played.join(2);
            var random = new Random(seed);
            for (int click = 0; click < 400; click++) {
                Request.Click.Kind kind = Request.Click.Kind.values()[random.nextInt(3)];
                int x = random.nextInt(41) - 20;
                int y = random.nextInt(41) - 20;
                player.click(kind, x, y);
                plain.click(kind, x, y);
                wanderer.look(y, x, y + 9, x + 9);
                assertThat(wanderer.mirror.cell(y, x)).isEqualTo(plain.cell(y, x));
            }
            assertSame(player, plain, 20);
            played.reopen();
            assertSame(played.join(3).look(-20, -20, 20, 20), plain, 20);
        }
    }

    @Test
    void nothingSentDependsOnMinesThatNoOpenCellTouches() {
        for (int seed = 0; seed < 6; seed++) {
            Mines first = Mines.seeded(seed);
            TestBoard.Guest original = playRandomly(first, seed);
            Mines second = (x, y, chance) -> {
                boolean touched = IntStream.range(0, 9)
                        .anyMatch(i -> Cells.isOpen(original.mirror.cell(x + i % 3 - 1, y + i / 3 - 1)));
                return first.isMine(x, y, chance) == touched;
            };
            assertThat(playRandomly(second, seed).heard).hasSizeGreaterThan(300).isEqualTo(original.heard);
        }
    }

    private static TestBoard.Guest playRandomly(Mines mines, int seed) {
        var played = new TestBoard(BoardRules.usual(), mines);
        TestBoard.Guest guest = played.join(1).look(-200, -200, 200, 200);
        var random = new Random(seed);
        for (int click = 0; click < 150; click++) {
            played.now += 1500;
            guest.send(new Request.Minimap(new Place(-2, -2)));
            guest.click(
                    Request.Click.Kind.values()[random.nextInt(3)], random.nextInt(81) - 40, random.nextInt(81) - 40);
        }
        guest.heard.addAll(played.join(2).heard);
        return guest;
    }

    @Test
    void marksCycleProtectAndNeverScore() {
        TestBoard.Guest guest = guest(1).click(MARK, 4, 0).click(OPEN, 4, 0);
        assertThat(guest.mirror.cell(4, 0)).isEqualTo('C');
        assertThat(guest(2).click(MARK, 4, 0).mirror.cell(4, 0)).isEqualTo('E');
        assertThat(guest.click(MARK, 4, 0).mirror.cell(4, 0)).isEqualTo('A');
        assertThat(guest.last("score")).isEqualTo("score 0 0 0");
    }

    @Test
    void aStreakScoresMoreAndAMineCostsEndsItAndFreezes() {
        TestBoard.Guest guest = guest(1);
        IntStream.range(-35, 35).forEach(y -> guest.click(OPEN, 6, y));
        assertThat(guest.last("score")).isEqualTo("score " + (20 + 40 + 60 + 40) + " 70 0");
        assertThat(guest.click(OPEN, 5, 0).last("score")).isEqualTo("score 60 0 3000");
        assertThat(guest.click(OPEN, 4, 0).last("error")).isEqualTo("error frozen");
        room.now += 3000;
        assertThat(guest.click(OPEN, 4, 0).mirror.cell(4, 0)).isEqualTo('6');
    }

    @Test
    void anOpenedMineCountsTowardAChord() {
        TestBoard.Guest guest = guest(1).click(OPEN, 4, 0).click(OPEN, 5, 0);
        room.now += 3000;
        guest.click(MARK, 5, 1)
                .click(MARK, 5, -1)
                .click(MARK, 3, 1)
                .click(MARK, 3, -1)
                .click(CHORD, 4, 0);
        assertThat(guest.mirror.cell(4, 1)).isEqualTo('A');
        assertThat(guest.click(MARK, 3, 0).click(CHORD, 4, 0).mirror.cell(4, 1)).isEqualTo('6');
    }

    @Test
    void aHugeFillLetsOthersPlayMeanwhile() {
        var wide = new TestBoard(BoardRules.usual(), (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) % 97 == 3);
        TestBoard.Guest filler = wide.join(1).look(0, 0, 10, 10);
        TestBoard.Guest other = wide.join(2).look(0, 0, 10, 10);
        filler.mirror.click(OPEN, 8, 8);
        other.mirror.click(MARK, 3, 3);
        wide.round();
        assertThat(filler.last("done")).isEmpty();
        assertThat(other.last("done")).isEqualTo("done");
        wide.settle();
        assertThat(other.look(90, -100, 100, -90).mirror.cell(98, -98)).isEqualTo('0');
    }

    @Test
    void theBoardReachesABillionCellsEachWayAndNoFurther() {
        int far = BoardRules.FARTHEST;
        TestBoard.Guest guest = room.join(1).look(-far, far - 5, -far + 5, far).click(OPEN, -far, far);
        assertThat(guest.mirror.cell(-far, far)).isEqualTo('2');
        for (Request request : List.of(
                new Request.Watch(new Place(1 << 27, 0)),
                new Request.Click(OPEN, new Place(1 << 27, 0), 0),
                new Request.Click(OPEN, new Place(0, 0), 1024),
                new Request.Click(MARK, new Place(far / 32, 0), 1),
                new Request.Minimap(new Place(0, Integer.MAX_VALUE)))) {
            guest.heard.clear();
            guest.send(request);
            room.settle();
            assertThat(guest.last("error")).as(request.encode()).isEqualTo("error out-of-range");
        }
    }

    @Test
    void watchingCreatesNothingAndUnwatchedBlocksLeaveMemory() {
        TestBoard.Guest guest = guest(1);
        int sheets = room.sheets.size();
        guest.look(5000, 5000, 5010, 5010);
        assertThat(room.sheets.size()).as("size").isEqualTo(sheets);
        assertThat(room.referee.blocksInMemory()).as("blocksInMemory").isEqualTo(1);
    }

    @Test
    void aNewcomerArrivesAtTheEdgeOfTheOpenedLand() {
        var wide = new TestBoard(BoardRules.usual(), (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) == 60);
        assertThat(wide.join(1).last("welcome")).isEqualTo("welcome 32 0 0 0 100 59 0 0 0 3");
    }

    @Test
    void aBoundedBoardCanBeFinished() {
        var small = new TestBoard(new BoardRules(32, 10, 10, 13, 0), (x, y, chance) -> x == 3);
        TestBoard.Guest guest = small.join(1).look(-5, -5, 4, 4);
        for (int y = -5; y < 5; y++) {
            assertThat(guest.last("notice")).isEmpty();
            guest.click(OPEN, 4, y);
        }
        assertThat(guest.last("notice")).isEqualTo("notice finished");
        assertThat(small.join(2).last("notice")).isEqualTo("notice finished");
    }

    @Test
    void aClickThatWasNeverAnsweredIsRepeatedOnlyIfItWasLost() {
        var sent = new ArrayList<Request>();
        var mirror = new Mirror(sent::add);
        var block = new Place(0, 0);
        mirror.rejoin(new BoardRules(2, 0, 0, 0, 0));
        mirror.look(0, 0, 1, 1);
        mirror.apply(new Reply.Snapshot(block, "AA AA"));
        mirror.click(MARK, 0, 0);
        mirror.click(MARK, 1, 0);
        mirror.rejoin(mirror.rules());
        sent.clear();
        mirror.apply(new Reply.Snapshot(block, "CA AA"));
        assertThat(sent).containsExactly(new Request.Click(MARK, block, 1));
    }

    @Test
    void theChanceOfAMineIsSmoothAndWithinItsRange() {
        var terrain = new Terrain(3, 0);
        int[] chances =
                IntStream.range(-5000, 5000).map(x -> terrain.chance(x, x / 2)).toArray();
        assertThat(IntStream.of(chances).min().orElseThrow()).isBetween(1300, 1450);
        assertThat(IntStream.of(chances).max().orElseThrow()).isBetween(2350, 2500);
        assertThat(IntStream.range(1, chances.length)).allMatch(i -> Math.abs(chances[i] - chances[i - 1]) < 60);
    }

    @Test
    void namesAndCodesAreReadAsPeopleTypeThem() {
        assertThat(Request.decode("join\t1\t Ｌobby \tAB1O-ilｚ9 ")).isEqualTo(new Request.Join("lobby", "ab1011z9"));
        assertThat(Names.nickname(" <img src=x onerror=alert(1)> ")).isEqualTo("<img src=x onerror=alert(1)>");
        assertRefused("endless.error.bad-name", () -> Names.nickname("a\nb"));
        assertRefused("endless.error.version", () -> Request.decode("join\t2\tdefault\t"));
    }

    @Test
    void clicksPastTheQueuesLimitAreAnsweredTooAndInOrder() {
        TestBoard.Guest guest = guest(1);
        guest.heard.clear();
        IntStream.range(0, 1100).forEach(i -> guest.send(new Request.Click(MARK, new Place(0, 0), 4)));
        room.round();
        guest.send(new Request.Click(MARK, new Place(0, 0), 4));
        room.settle();

        String answers = guest.heard.stream()
                .map(line -> line.substring(0, 1))
                .filter(kind -> !kind.equals("c"))
                .collect(Collectors.joining());
        assertThat(answers).isEqualTo("ud".repeat(1024) + "ed".repeat(77));
        assertThat(guest.click(MARK, 6, 0).mirror.cell(6, 0)).isEqualTo('C');
    }

    @Test
    void aClickUnderWayIsNotAnsweredToASeatThatHasLeft() {
        var wide = new TestBoard(BoardRules.usual(), (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) % 97 == 3);
        TestBoard.Guest filler = wide.join(1).look(0, 0, 10, 10);
        filler.mirror.click(OPEN, 8, 8);
        wide.round();
        wide.referee.leave(filler.seat);
        wide.settle();
        assertThat(filler.last("done")).isEmpty();
        assertThat(wide.join(2).look(90, -100, 100, -90).mirror.cell(98, -98)).isEqualTo('0');
    }
}
