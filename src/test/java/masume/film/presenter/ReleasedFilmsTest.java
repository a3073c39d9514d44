package masume.film.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The second release's films open as it showed them. */
class ReleasedFilmsTest {

    private static final class FilmTab extends FakePage implements TabMemory {
        final Programme programme;
        private final String memory;

        FilmTab(String path, String memory) {
            super(new FakeBrowser(), path);
            this.memory = memory;
            programme = Programme.of(environment, this);
        }

        List<String> frames() {
            return IntStream.range(0, programme.film().frameCount())
                    .mapToObj(frame -> programme.film().still(frame).text())
                    .toList();
        }

        @Override
        public String recall() {
            return memory;
        }

        @Override
        public void keep(String text) {}
    }

    @ParameterizedTest
    @EnumSource
    void theDraftIsInTheStudio(SecondRelease kept) {
        assertThat(new StudioTab(kept.browser(), "").panel.source)
                .isEqualTo("// not done yet\ntitle: Fish & chips + 100%\n🌊🐟🌊🌊\n🌊🌊🐟🌊\n🌊🌊🌊🐟");
    }

    @ParameterizedTest
    @EnumSource
    void theEarlierDraftIsAWorkToo(SecondRelease kept) {
        var tab = new StudioTab(kept.browser(), "");

        tab.panel.pickEarlier(tab.presenter.editor());

        assertThat(tab.panel.source).isEqualTo("""
                title: ただいま
                map: 🏠🌱🌱🌳🌱🌱🌱🌱
                card: 1s ただいま
                scene: 2s 4fps The way back
                🌞 at 7 blink 2 2
                🐈 from 7 to 1
                frames: 2fps
                🏠🐈💤
                🏠🐈""");
    }

    @Test
    void aPackedFilmHasEveryFrame() {
        assertThat(new FilmTab(SecondRelease.link("packed film"), "").frames())
                .containsExactly(
                        "た",
                        "ただ▍",
                        "ただい",
                        "ただいま▍",
                        "ただいま",
                        "🏠🌱🌱🌳🌱🌱🌱🐈",
                        "🏠🌱🌱🌳🌱🌱🐈🌞",
                        "🏠🌱🌱🌳🌱🐈🌱🌱",
                        "🏠🌱🌱🌳🐈🌱🌱🌱",
                        "🏠🌱🌱🌳🐈🌱🌱🌞",
                        "🏠🌱🌱🐈🌱🌱🌱🌞",
                        "🏠🌱🐈🌳🌱🌱🌱🌱",
                        "🏠🐈🌱🌳🌱🌱🌱🌱",
                        "🏠🐈💤",
                        "🏠🐈");
    }

    @Test
    void aScriptInALinkHasEveryFrame() {
        assertThat(new FilmTab(SecondRelease.link("film script"), "").frames())
                .containsExactly("🌊🐟🌊🌊", "🌊🌊🐟🌊", "🌊🌊🌊🐟");
    }

    @Test
    void aTabThatIsReloadedInMidFilmRecallsIt() {
        var tab = new FilmTab("film/#ただい", SecondRelease.session("film", "masume.film"));

        assertThat(tab.programme.title()).isEqualTo("ただいま");
    }
}
