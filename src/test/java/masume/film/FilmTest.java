package masume.film;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.UnicodeSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.film.script.Flaw;
import org.junit.jupiter.api.Test;

class FilmTest {
    private final Film film = new Film();

    private List<String> framesOf(int sceneNumber) {
        Scene scene = film.scenes()[sceneNumber - 1];
        return IntStream.range(0, scene.frameCount()).mapToObj(scene::text).toList();
    }

    @Test
    void theTotalsAreFixed() {
        List<Scene> cards = Stream.of(film.scenes()).filter(Scene::isCard).toList();
        assertThat(film.scenes())
                .extracting(scene -> scene.millis() / 1000)
                .containsExactly(4, 8, 3, 8, 10, 3, 7, 10, 3, 6, 9, 3, 10, 3, 9, 7, 4);
        assertThat(cards).hasSize(7);
        assertThat(cards.stream().mapToInt(Scene::millis).sum()).isEqualTo(23_000);
        assertThat(film.millis()).isEqualTo(107_000);
        assertThat(film.frameCount()).isEqualTo(856);
    }

    @Test
    void everyFrameIsShownAtItsOwnTimeAndTheFilmLoops() {
        for (int number = 0; number < film.frameCount(); number++) {
            Film.Still still = film.still(number);
            assertThat(film.at(still.start())).isEqualTo(still);
            assertThat(film.at(still.end() - 1)).isEqualTo(still);
            assertThat(film.at(still.start() + 107_000)).isEqualTo(still);
        }
    }

    @Test
    void aCardIsTypedOutUnderABlinkingCursor() {
        assertThat(framesOf(6)).hasSize(15).startsWith("と", "とこ▍", "ところ", "ところが▍", "ところが", "ところが▍");
        assertThat(framesOf(3)).endsWith("あきのはじめ");
        assertThat(framesOf(17)).endsWith("1マスになった▍");
    }

    @Test
    void tenDaysPassInActFive() {
        List<String> frames = framesOf(8);
        assertThat(frames).hasSize(80);
        for (int frame = 0; frame < 80; frame++) {
            assertThat(frames.get(frame))
                    .isEqualTo(frame % 8 < 4 ? "🌞🏪📮🌲🌊🌊🌊🌳🚃🌾📪👵" : "🌙🏪📮🌲🌊🌊🌊🌳🚃🌾📪💤");
        }
    }

    @Test
    void theMailboxFlagGoesUpWithNothingElseMoving() {
        List<String> frames = framesOf(11);
        String map = "🏢🏪📮🌲🌊🌊🌊🌳🗻🌾📪🏠";
        int key = frames.indexOf(map.replace("📪", "📫"));
        assertThat(frames.subList(0, key)).hasSizeGreaterThan(7).containsOnly(map);
        assertThat(frames.subList(key, key + 8)).containsOnly(frames.get(key));
    }

    @Test
    void sheIsNotSeenWhileTheReplyTravels() {
        assertThat(framesOf(13)).noneMatch(frame -> frame.contains("👵"));
    }

    @Test
    void spritesAreRoundedClippedAndLayered() {
        assertThat(new Frame("_")
                        .put(-0.6, "a")
                        .put(11.5, "b")
                        .put(1.5, "c")
                        .put(2.4, "d")
                        .put(-0.4, "e")
                        .text())
                .isEqualTo("e_d_________");
    }

    @Test
    void everyFrameCanBeShownInAnAddressBar() {

        var emoji = new UnicodeSet("[:Emoji_Presentation=Yes:]");
        for (int number = 0; number < film.frameCount(); number++) {
            Film.Still still = film.still(number);
            assertThat(still.text().codePoints()).as(still.text()).allMatch(point -> Flaw.of(point) == null);
            if (!still.scene().isCard()) {
                assertThat(still.text().codePoints()).hasSize(12).allMatch(emoji::contains);
            }
        }
    }
}
