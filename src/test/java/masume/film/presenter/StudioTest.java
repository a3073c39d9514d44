package masume.film.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.film.Film;
import masume.film.Scene;
import masume.page.FakeBrowser;
import masume.page.editor.Editor.Standing;
import masume.page.works.StockWork;
import masume.publish.DeclaredTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StudioTest {
    private final FakeBrowser browser = new FakeBrowser();

    private StudioTab open(String rest) {
        return new StudioTab(browser, rest);
    }

    private static List<String> framesOf(Scene scene) {
        return IntStream.range(0, scene.frameCount()).mapToObj(scene::text).toList();
    }

    @ParameterizedTest
    @CsvSource({"far-apart, 一", "ten-days, 五"})
    void twoActsOfTheSitesFilmAreWrittenFrameForFrame(String name, String numeral) {
        StockWork sample = DeclaredTexts.stock("film", name);
        Scene act = Stream.of(new Film().scenes())
                .filter(scene -> !scene.isCard() && scene.title().startsWith(numeral))
                .findFirst()
                .orElseThrow();

        assertThat(open("").press(page -> page.startFrom(sample)).film.scenes())
                .singleElement()
                .satisfies(written -> {
                    assertThat(framesOf(written)).isEqualTo(framesOf(act));
                    assertThat(written.fps()).isEqualTo(act.fps());
                });
    }

    static List<StockWork> samples() {
        return DeclaredTexts.stock("film");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleIsSound(StockWork sample) {
        assertThat(open("").press(page -> page.startFrom(sample)).panel.standing)
                .isEqualTo(Standing.GOOD);
    }

    @Test
    void aBadLineIsNamedWhileTheLastGoodFilmGoesOn() {
        var tab = open("").type("🌲\n🌳")
                .type("🌲\n🌳\n⛰\ufe0f")
                .press(page -> page.publishing().copyLink());
        browser.pass(130);

        assertThat(tab.panel.status).startsWith("Line 3: ⛰ is an emoji only with a hidden character");
        assertThat(tab.still.text()).isEqualTo("🌳");
        assertThat(tab.copied).isNull();
        assertThat(tab.url()).isEqualTo("studio/");
    }

    @Test
    void theBarShowsTheSceneAtTheCaret() {
        String text = "scene:\na at 0\nscene:\nb at 0";

        assertThat(open("").type(text)
                        .press(page -> page.followCaret(text.length()))
                        .still
                        .text())
                .startsWith("b・");
    }

    @Test
    void aLinkBecomesTheDraftOnceAndTheOwnOneComesBackByUndo() {
        String link = open("").type("🐟")
                .press(page -> page.publishing().copyLink())
                .type("mine")
                .copiedLink();
        assertThat(link).startsWith("film/#film=f1.");

        var tab = open(link.substring("film/".length()));

        assertThat(tab.panel.source).isEqualTo("🐟");
        assertThat(tab.url()).isEqualTo("studio/");
        assertThat(tab.press(page -> page.editor().undo()).panel.source).isEqualTo("mine");
    }

    @Test
    void aScriptThatCouldNotBeStoredKeepsItsPageWhileItIsWatched() {
        assertThat(open("").type("one")
                        .press(StudioPresenter::watchInAddressBar)
                        .hasOpenedATab())
                .isFalse();
        browser.fillStorage();
        assertThat(open("").type("one\ntwo")
                        .press(StudioPresenter::watchInAddressBar)
                        .hasOpenedATab())
                .isTrue();
    }
}
