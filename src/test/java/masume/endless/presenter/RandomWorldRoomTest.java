package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import masume.page.FakeBrowser;
import masume.room.GroupChat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dfriends=N} plays more seeds. */
class RandomWorldRoomTest {
    private static final class Chat extends GroupChat<EndlessTab> {
        final Map<String, Set<Integer>> playersOf = new HashMap<>();

        Chat(int seed) {
            super(new FakeInternet(seed), "endless", seed);
        }

        @Override
        protected EndlessTab open(FakeBrowser browser, String path) {
            return ((FakeInternet) wires).open(browser, path);
        }

        @Override
        protected int places() {
            return 8;
        }

        @Override
        protected void watch(Member<EndlessTab> member, EndlessTab tab) {}

        @Override
        protected void play(List<EndlessTab> players) {
            for (Member<EndlessTab> member : members) {
                member.tabs().stream()
                        .filter(tab -> tab.ownId > 0
                                && (member == host() || !tab.room.link.isEmpty())
                                && tab.where.contains(member == host() ? "Local" : "friend"))
                        .forEach(tab -> playersOf
                                .computeIfAbsent(member.name(), unseen -> new HashSet<>())
                                .add(tab.ownId));
            }
        }

        void assertAllCountEachOther() {
            List<EndlessTab> players = players();
            assertThat(players)
                    .isNotEmpty()
                    .allSatisfy(tab -> assertThat(tab.players).isEqualTo(players.size()));
        }
    }

    @ParameterizedTest
    @MethodSource("masume.room.GroupChat#seeds")
    void eachBrowserIsOnePlayerWhateverAGroupDoesWithTheLink(int seed) {
        var chat = new Chat(seed);
        chat.run(100);
        chat.assertAllCountEachOther();
        assertThat(chat.playersOf.get("Aoi")).containsExactly(1);
        assertThat(chat.playersOf.values()).allMatch(ids -> ids.size() == 1).doesNotHaveDuplicates();
    }
}
