package masume;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import masume.blocks.presenter.drill.DrillTab;
import masume.core.Refusal;
import masume.core.Rng;
import masume.film.script.Flaw;
import masume.film.script.PackedScript;
import masume.mines.presenter.learn.LearnTab;
import masume.page.FakeBrowser;
import masume.page.message.Message;
import masume.probe.Works;
import masume.publish.DeclaredTexts;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Puzzles, drills and films: what a release read still means the same, and damage gives a refusal or a sound work. */
class AuthorsTextsTest {
    private static final Map<String, String> TEXTS = new HashMap<>();

    static {
        List.of("learn", "drill", "film").forEach(page -> TEXTS.putAll(DeclaredTexts.english(page)));
    }

    /** A kind, a text, and that work in its plainest form. A line end is written as a backslash and an n. */
    static Stream<Arguments> released() {
        return Fixtures.table("authors-1.tsv").stream()
                .map(row -> Arguments.of(row[0], row[1].replace("\\n", "\n"), row[2].replace("\\n", "\n")));
    }

    @ParameterizedTest
    @MethodSource("released")
    void aReleasedTextKeepsItsMeaning(String kind, String text, String plain) {
        assertThat(Works.plain(kind, text)).isEqualTo(plain);
    }

    @ParameterizedTest
    @MethodSource("released")
    void damageGivesARefusalInWordsOrAWorkThatCanBeWrittenAgain(String kind, String text) {
        var random = new Rng(1);
        int opened = 0;
        for (int i = 0; i < 1000; i++) {
            String damaged = kind.equals("packed")
                    ? Mutations.rewrapped(text, random)
                    : Mutations.of(Mutations.of(text, random), random);
            String plain = plainOrNull(kind, damaged);
            if (plain != null) {
                opened++;
                assertSound(kind, plain);
            }
        }
        assertThat(opened).isPositive();
    }

    private static String plainOrNull(String kind, String text) {
        try {
            return Works.plain(kind, text);
        } catch (Refusal refusal) {
            assertThat(Message.why(refusal).in(TEXTS::get)).isNotBlank();
            return null;
        }
    }

    private static void assertSound(String kind, String plain) {
        if (kind.equals("puzzle") || kind.equals("drill")) {
            assertThat(Works.plain(kind, plain)).isEqualTo(plain);
        } else {
            assertThat(plain.replace("\n", "").codePoints()).as(plain).allMatch(point -> Flaw.of(point) == null);
        }
    }

    @Test
    void aPackedFilmOfALaterVersionSaysSo() {
        assertRefused(
                "data.newer", () -> PackedScript.unpack(PackedScript.pack("a").replace("f1.", "f2.")));
    }

    @Test
    void releasedDraftsAndSolvedDrillsOpen() {
        var browser = new FakeBrowser();
        browser.storage.putAll(Fixtures.entries("drafts-1.tsv"));

        var puzzles = new LearnTab(browser, "learn/#edit");
        var drills = new DrillTab(browser, "drill/#edit");
        puzzles.panel.pickEarlier(puzzles.presenter.editor().text());

        assertThat(puzzles.panel.source).isEqualTo("どこ？\nF 1 ?");
        assertThat(drills.panel.source).isEqualTo("goal: pc\nqueue: I\n....XXXXXX");
        assertThat(drills.solved).containsExactly(DeclaredTexts.stock("drill", "first-tsd"));
    }
}
