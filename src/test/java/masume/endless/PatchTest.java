package masume.endless;

import static masume.endless.protocol.Request.Click.Kind.MARK;
import static masume.endless.protocol.Request.Click.Kind.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.endless.protocol.Badge;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest {
    /** The patch from (16, 16) has its mines in every other column, so each click opens one of its 32 safe cells. */
    private static final Mines STRIPES = (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) == 3 || x % 2 != 0;

    private final TestBoard board = new TestBoard(new BoardRules(32, 0, 0, 13, 100), STRIPES);

    private TestBoard.Guest guest(int id) {
        return board.join(id).look(0, 0, 31, 31);
    }

    private static void open(TestBoard.Guest guest, int from, int to) {
        IntStream.range(from, to).forEach(i -> guest.click(OPEN, 16 + i % 4 * 2, 16 + i / 4));
    }

    @Test
    void theLastSafeCellFlagsTheMinesAndGivesThePatchToWhoeverOpenedMost() {
        TestBoard.Guest most = guest(1);
        TestBoard.Guest last = guest(2);
        open(most, 0, 17);
        open(last, 17, 31);
        assertThat(last.mirror.cell(17, 16) + " " + last.mirror.owner(17, 16)).isEqualTo("A -1");
        open(last, 31, 32);
        assertThat(last.mirror.cell(17, 16) + " " + last.mirror.owner(17, 16)).isEqualTo("C 1");
        assertThat(List.of(most.last("bonus"), most.last("score"), last.last("bonus"), last.last("score")))
                .containsExactly("bonus 50", "score 67 17 0", "", "score 15 15 0");
    }

    @Test
    void theFinisherWinsATie() {
        open(guest(1), 0, 16);
        TestBoard.Guest second = guest(2);
        open(second, 16, 32);
        assertThat(second.mirror.owner(16, 16)).isEqualTo(2);
    }

    @Test
    void sharesOutlastARestartAndOneWhoIsAwayGetsTheirBonus() {
        open(guest(1), 0, 20);
        board.reopen();
        open(guest(2), 20, 32);
        assertThat(board.sheets).containsEntry("score 1", "70").containsEntry("patches 1", "1");
        board.reopen();
        TestBoard.Guest later = guest(3);
        later.send(new Request.Minimap(new Place(0, 0)));
        board.settle();
        assertThat(later.mirror.owner(23, 23)).isOne();
        assertThat(((Reply.Minimap) Reply.decode(later.heard.stream()
                                .filter(line -> line.startsWith("chart\t0\t0"))
                                .findFirst()
                                .orElseThrow()))
                        .tile()
                        .colour(2, 2))
                .isEqualTo(Badge.colour(1));
    }

    @Test
    void theFlagsOfAFinishedPatchStayAndAnOpenedMineDoesNotHoldItUp() {
        TestBoard.Guest guest = guest(1).click(OPEN, 17, 16);
        board.now += 3000;
        guest.click(MARK, 19, 16).click(MARK, 19, 16);
        open(guest, 0, 32);
        guest.click(MARK, 19, 16).click(OPEN, 19, 16);
        assertThat("" + guest.mirror.cell(17, 16) + guest.mirror.cell(19, 16)).isEqualTo("9C");
    }

    @Test
    void aFlagIsItsPlayersAlsoForThoseWhoComeLater() {
        guest(1).click(MARK, 17, 16);
        guest(7).click(MARK, 18, 16);
        board.reopen();
        Mirror later = guest(2).mirror;
        assertThat(List.of(later.flagger(17, 16), later.flagger(18, 16))).containsExactly(1, 7);
    }

    /** As the first release stored it: so many of the patch's safe cells are open, by no one in particular. */
    private void storeOldLand(int open) {
        var pairs = new ByteWriter();
        for (int i = 0; i < 1024; i += 2) {
            int x = i % 32;
            int y = i / 32;
            boolean opened = x / 8 == 2 && y / 8 == 2 && (y - 16) * 4 + (x - 16) / 2 < open;
            pairs.octet((opened ? 6 : 0xA) | 0xB0);
        }
        board.sheets.put("block 0 0", new Envelope("k", 1).wrap(pairs));
        board.reopen();
    }

    @ParameterizedTest
    @CsvSource({"32, 0", "17, 0", "15, 1"})
    void landFromBeforeThereWerePatchesBelongsToNobody(int open, int owner) {
        storeOldLand(open);
        TestBoard.Guest guest = guest(1);
        open(guest, open, 32);
        assertThat(guest.mirror.cell(17, 16) + " " + guest.mirror.owner(17, 16)).isEqualTo("C " + owner);
        assertThat(guest.last("bonus").isEmpty()).isEqualTo(owner == Badge.NOBODY);
    }

    @Test
    void theOpeningCountsForNoOneSoThatTheFirstPlayerCanWinItsPatches() {
        var wide = new TestBoard(
                BoardRules.usual(),
                (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) == 6 || Math.max(Math.abs(x), Math.abs(y)) == 8);
        TestBoard.Guest guest = wide.join(1).look(0, 0, 7, 7);
        IntStream.range(0, 8).forEach(i -> guest.click(OPEN, 7, i).click(OPEN, i, 7));
        assertThat(guest.mirror.owner(0, 0)).isOne();
    }

    @Test
    void aSliverOfNothingButMinesIsNotGivenAway() {
        var small = new TestBoard(new BoardRules(32, 18, 18, 13, 0), (x, y, chance) -> x == 8 || Math.abs(y) == 3);
        small.join(1);
        small.reopen();
        assertThat(small.join(2).look(0, 0, 8, 8).mirror.cell(8, 0)).isEqualTo('A');
    }

    @Test
    void everyFinishedPatchIsWonOnceAndOnlyThoseAre() {
        for (int seed = 0; seed < 6; seed++) {
            var rules = new BoardRules(32, 30, 27, 30, 0);
            var played = new TestBoard(rules, Mines.seeded(seed));
            var plain = new PlainMinesweeper(rules, Mines.seeded(seed));
            List<TestBoard.Guest> guests = IntStream.rangeClosed(1, 3)
                    .mapToObj(id -> played.join(id).look(-15, -13, 14, 13))
                    .toList();
            var random = new Random(seed);
            for (int click = 0; click < 3000; click++) {
                int x = random.nextInt(30) - 15;
                int y = random.nextInt(27) - 13;
                guests.get(random.nextInt(3)).click(OPEN, x, y);
                plain.click(OPEN, x, y);
            }
            List<Integer> owners = IntStream.range(0, 16)
                    .filter(i -> plain.isFinished(i % 4 * 8 - 16, i / 4 * 8 - 16))
                    .mapToObj(i -> guests.get(0).mirror.owner(i % 4 * 8 - 16, i / 4 * 8 - 16))
                    .toList();
            assertThat(owners).isNotEmpty().allMatch(owner -> owner >= 1);
            for (int id = 1; id <= 3; id++) {
                assertThat(guests.get(id - 1).heard)
                        .filteredOn("bonus\t50"::equals)
                        .hasSize(Collections.frequency(owners, id));
            }
        }
    }

    @Test
    void thePeopleAreTheTwentyNearestOthers() {
        List<TestBoard.Guest> guests =
                IntStream.rangeClosed(1, 30).mapToObj(board::join).toList();
        guests.forEach(guest -> guest.send(
                new Request.People(new Place(100 * guest.seat.player().id(), 0))));
        board.settle();
        TestBoard.Guest asker = guests.get(29);
        asker.send(new Request.People(new Place(3000, 0)));
        board.settle();
        var people = (Reply.People) Reply.decode(asker.heard.get(asker.heard.size() - 1));
        assertThat(people.others())
                .extracting(Reply.Person::id)
                .containsExactlyElementsOf(
                        IntStream.range(0, 20).mapToObj(i -> 29 - i).toList());
    }
}
