package masume.endless;

import static masume.endless.protocol.Request.Click.Kind.MARK;
import static masume.endless.protocol.Request.Click.Kind.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How much land a click may bring into being, and how much of a bounded board is left. */
class LandTest {
    private static long blocksIn(TestBoard room) {
        return room.sheets.keySet().stream()
                .filter(key -> key.startsWith("block"))
                .count();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 32})
    void noRunOfClicksLaysMoreBlocksThanTheGateAllows(int blockSize) {
        for (int seed = 0; seed < 12; seed++) {
            var room = new TestBoard(new BoardRules(blockSize, 0, 0, 13, 0), Mines.seeded(seed));
            int reach = 7 * blockSize;
            TestBoard.Guest guest = room.join(1).look(-reach, -reach, reach, reach);
            long before = blocksIn(room);
            room.blocksAllowed = seed;
            var random = new Random(seed);
            for (int click = 0; click < 300; click++) {
                guest.click(
                        Request.Click.Kind.values()[random.nextInt(3)],
                        random.nextInt(2 * reach) - reach,
                        random.nextInt(2 * reach) - reach);
            }
            assertThat(blocksIn(room) - before).isLessThanOrEqualTo(seed - room.blocksAllowed);
            assertThat(guest.heard).filteredOn("done"::equals).hasSize(300);
        }
    }

    @Test
    void aFillThatRunsIntoADamagedBlockIsPaidForWhatItOpened() {
        var room = new TestBoard(BoardRules.usual(), (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) % 47 == 3);
        room.sheets.put("block 1 0", "k2.damaged");

        TestBoard.Guest guest = room.join(1).look(0, 0, 20, 20).click(Request.Click.Kind.OPEN, 10, 10);

        assertThat(guest.last("error")).isEqualTo("error damaged");
        assertThat(guest.seat.player.streak()).isEqualTo(1);
    }

    @Test
    void aFillStopsAtTheEdgeOfTheOldLandAndCanBeTakenUpThere() {
        var room = new TestBoard(BoardRules.usual(), (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) % 47 == 3);
        TestBoard.Guest guest = room.join(1).look(-60, -60, 60, 60);
        room.blocksAllowed = 0;
        assertThat(guest.click(OPEN, 10, 10).last("error")).isEmpty();
        assertThat("" + guest.mirror.cell(30, 0) + guest.mirror.cell(31, 0)).isEqualTo("0A");
        assertThat(guest.click(OPEN, 31, 0).last("error")).isEqualTo("error too-much-land");
        assertThat(guest.click(MARK, 40, 0).mirror.cell(40, 0)).isEqualTo('A');
        assertThat(guest.click(MARK, 31, 5).mirror.cell(31, 5)).isEqualTo('C');
        assertThat(blocksIn(room)).isEqualTo(4);

        room.blocksAllowed = 12;
        assertThat(guest.click(OPEN, 31, 0).mirror.cell(45, 45)).isEqualTo('0');
        assertThat(room.blocksAllowed).isZero();
    }

    @Test
    void everyoneOnABoundedBoardHearsHowManySafeCellsAreLeft() {
        Mines mines = Mines.seeded(5);
        var room = new TestBoard(new BoardRules(32, 12, 10, 30, 0), mines);
        TestBoard.Guest player = room.join(1).look(-6, -5, 5, 4);
        TestBoard.Guest other = room.join(2);
        List<Place> safe = IntStream.range(0, 120)
                .mapToObj(i -> new Place(i % 12 - 6, i / 12 - 5))
                .filter(it -> !mines.isMine(it.x(), it.y(), 3000))
                .toList();
        for (Place cell : safe) {
            player.click(OPEN, cell.x(), cell.y());
            long left = safe.stream()
                    .filter(it -> !Cells.isOpen(player.mirror.cell(it.x(), it.y())))
                    .count();
            assertThat(List.of(player.last("safe"), other.last("safe"))).containsOnly("safe " + left + " 1");
        }
        assertThat(other.last("notice")).isEqualTo("notice finished");
    }

    @Test
    void theEstimateDoesNotTellWhetherABlockOfOneCellIsAMine() {
        for (boolean mined : List.of(false, true)) {
            var room = new TestBoard(
                    new BoardRules(32, 66, 66, 20, 0),
                    (x, y, chance) ->
                            x == 32 && y == 32 ? mined : Mines.seeded(1).isMine(x, y, chance));
            assertThat(room.join(1).look(0, 0, 32, 32).click(MARK, 32, 32).last("safe"))
                    .isEqualTo("safe 3300 0");
        }
    }
}
