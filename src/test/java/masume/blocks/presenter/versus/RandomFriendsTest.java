package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Side;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Rng;
import masume.room.FakeNetwork;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded matches over a connection with up to 300 ms of uneven delay. {@code -Dfriends=N} plays more. */
class RandomFriendsTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("friends", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void bothAgreeOnARoundWithGarbageAndNeitherNoticesTheDelay(int seed) {
        var two = new Friends(seed).begin();
        int hostBefore = two.host.own.game().millis();
        int guestBefore = two.guest.own.game().millis();
        int played = 0;
        for (; played < 6000 && two.host.screen == Screen.PLAYING && two.guest.screen == Screen.PLAYING; played += 50) {
            assertThat(two.host.own.game().millis() - hostBefore).isCloseTo(played, within(80));
            assertThat(two.guest.own.game().millis() - guestBefore).isCloseTo(played, within(80));
            two.play(50);
        }
        two.guest.collapse();
        two.assertAgreed();
        assertThat(Friends.matchOf(two.host).effort(Side.FIRST).attack()
                        + Friends.matchOf(two.host).effort(Side.SECOND).attack())
                .isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whenBothTopOutTogetherTheyAgreeWhoWasFirst(int seed) {
        var two = new Friends(seed).begin();
        two.pass(500);
        two.host.collapse();
        two.pass(10 * (seed % 5));
        two.guest.collapse();
        two.assertAgreed();
    }

    @Test
    void inTheSameMillisecondItIsADraw() {
        var two = new Friends(1).begin();
        // Left alone, both stack the same pieces in the same place.
        two.await(() -> two.host.own.game().millis() > 50_000);
        two.await(() -> two.host.own.game().millis() > 100_000 || two.host.screen == Screen.OVER);
        two.assertAgreed();
        assertThat(List.of(two.host.headline(), two.guest.headline())).containsOnly("A draw");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyAgreeWhateverHappensOnTheWay(int seed) {
        var two = new Friends(seed).begin();
        var random = new Random(seed);
        for (int step = 0; step < 40; step++) {
            VersusTab one = random.nextBoolean() ? two.host : two.guest;
            switch (random.nextInt(12)) {
                case 0 -> one.hide();
                case 1 -> one.freeze();
                case 2 -> two.cutOne(random.nextBoolean());
                case 3 -> reload(two, one);
                case 4 -> one.collapse();
                case 5 -> two.pass(random.nextInt(12_000));
                case 6, 7 -> two.play(random.nextInt(1500));
                default -> List.of(two.host, two.guest).forEach(tab -> tab.press(VersusPresenter::start));
            }
            two.pass(random.nextInt(1200));
        }
        List.of(two.host, two.guest).forEach(VersusTab::turnTo);
        two.pass(30_000);
        two.begin().host.collapse();
        two.assertAgreed();
        assertThat(two.host.notices.text() + two.guest.notices.text()).doesNotContain("makes no sense");
    }

    private static void reload(Friends two, VersusTab one) {
        if (one == two.host) {
            two.host = one.reload();
        } else {
            two.guest = one.reload();
        }
    }

    @Test
    void damagedMessagesEndTheRoomOrDoNoHarm() {
        var random = new Rng(1);
        List<String> messages = Fixtures.text("versus-messages-2.txt").lines().toList();
        var outcomes = new HashSet<Boolean>();
        for (int run = 0; run < 300; run++) {
            var wires = new FakeNetwork.Wires(run);
            VersusTab page = Friends.tellGuest(
                    wires,
                    messages.stream()
                            .map(message -> random.below(8) > 0
                                    ? message
                                    : new ByteWriter()
                                            .raw(Mutations.of(
                                                    ByteReader.ofBase64(message).rest(), random))
                                            .toBase64())
                            .toList());
            wires.pass(3000);
            outcomes.add(page.notices.hasSaid("makes no sense"));
            assertThat(page.matchup.kind())
                    .isEqualTo(page.notices.hasSaid("makes no sense") ? Matchup.Kind.BOT : Matchup.Kind.FRIEND);
        }
        assertThat(outcomes).hasSize(2);
    }
}
