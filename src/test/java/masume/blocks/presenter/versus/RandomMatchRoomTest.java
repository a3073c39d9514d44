package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.page.FakeBrowser;
import masume.room.FakeInvitation;
import masume.room.FakeNetwork;
import masume.room.GroupChat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dfriends=N} plays more seeds. */
class RandomMatchRoomTest {
    private static int roundsDecided;

    private static final class Chat extends GroupChat<VersusTab> {
        /** By a round's seed: the guest who has ever been shown it, and the winner that any page has ever named. */
        final Map<Integer, String> guestOf = new HashMap<>();

        final Map<Integer, String> winnerOf = new HashMap<>();
        final List<VersusTab> everOpen = new ArrayList<>();

        Chat(int seed) {
            super(new FakeNetwork.Wires(seed), "versus", seed);
        }

        @Override
        protected VersusTab open(FakeBrowser browser, String path) {
            return new VersusTab(browser, path, wires, FakeInvitation.newConsent());
        }

        @Override
        protected int places() {
            return 1;
        }

        @Override
        protected void watch(Member<VersusTab> member, VersusTab tab) {
            everOpen.add(tab);
            tab.onDraw = () -> {
                if (tab.matchup.kind() == Matchup.Kind.FRIEND && tab.screen != Screen.READY) {
                    check(member.name(), tab);
                }
            };
        }

        private void check(String viewer, VersusTab tab) {
            int round = tab.own.game().setup().seed();
            String rival = tab.words(tab.matchup.rival());
            String guest = tab.room.isHost ? rival : viewer;
            assertThat(rival).isNotEqualTo(viewer);
            assertThat(guestOf.computeIfAbsent(round, unseen -> guest))
                    .as("the guest of this round")
                    .isEqualTo(guest);
            if (tab.screen == Screen.OVER) {
                String winner =
                        tab.headline().contains("win") ? viewer : tab.headline().contains("lose") ? rival : "nobody";
                int hosts = tab.room.isHost ? tab.matchup.ownWins() : tab.matchup.rivalWins();
                String result = winner + ", " + hosts + ":" + (tab.matchup.ownWins() + tab.matchup.rivalWins() - hosts);
                assertThat(winnerOf.computeIfAbsent(round, unseen -> result))
                        .as("the result that was shown before")
                        .isEqualTo(result);
            }
        }

        @Override
        protected void play(List<VersusTab> players) {
            for (VersusTab tab : players) {
                if (tab.screen == Screen.PLAYING) {
                    (random.nextInt(4) == 0 ? (Runnable) tab::collapse : (Runnable) tab::placeWell).run();
                } else if (!tab.isHidden()) {
                    tab.presenter.start();
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("masume.room.GroupChat#seeds")
    void aMatchHasTwoPlayersAndOneResultWhateverAGroupDoesWithTheLink(int seed) {
        var chat = new Chat(seed);
        chat.run(150);
        roundsDecided += chat.winnerOf.size();
        assertThat(chat.everOpen).noneMatch(tab -> tab.notices.hasSaid("makes no sense"));
    }

    @AfterAll
    static void thereWereResultsToCompare() {
        assertThat(roundsDecided).isGreaterThan(5 * (int) GroupChat.seeds().count());
    }
}
