package masume.film.script;

import static masume.core.Refusals.assertRefused;
import static masume.core.Refusals.assertRefusedAt;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.UnicodeSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.film.Film;
import masume.film.Frame;
import masume.testing.Typings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private static List<String> frames(String lines) {
        Film film = Script.read(lines.replace('|', '\n')).film();
        return IntStream.range(0, film.frameCount())
                .mapToObj(number -> film.still(number).text())
                .toList();
    }

    @Test
    void theSimplestFilmIsAFrameALineAtEightASecond() {
        assertThat(frames("🐟🌊|// a remark|🌊🐟|~~~")).containsExactly("🐟🌊", "🌊🐟", "~~~");
        assertThat(Script.read("a\nb").film().millis()).isEqualTo(250);
        assertThat(Script.read("frames: 2fps\na\nb").film().millis()).isEqualTo(1000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x at 1                       ; .x.. .x.. .x.. .x..
            x from 0 to 3                ; x... .x.. ..x. ...x
            xy from 3 to 0               ; ...x ..xy .xy. xy..
            x from 0 to 3 moving 1-2     ; x... x... ...x ...x
            x at 0 shown 0.25s-0.75s     ; .... x... x... ....
            x at 0 blink 2 1             ; x... x... .... x...
            x from -1 to 2|y at 1        ; .y.. xy.. .y.. .yx.
            y at 1|x from -1 to 2        ; .y.. xy.. .x.. .yx.
            """)
    void spritesStandGlideBlinkAndPassInFrontOfEarlierOnes(String sprites, String expected) {
        assertThat(frames("map: ....|scene: 1s 4fps|" + sprites)).containsExactly(expected.split(" "));
    }

    @Test
    void aCardIsTypedOut() {
        assertThat(frames("card: 0.8秒 おわり")).containsExactly("お", "おわ▍", "おわり", "おわり▍");
    }

    @Test
    void itReadsTheSameHoweverItWasTyped() {
        String text = "MAP: 🌱🌱🌱🌱\nScene : 4FPS 1.5s\n🐈 From 0 To 3 moving 0s-1s blink 2 1\nframes:\n⭐\ufe0f";

        assertThat(frames(text)).hasSize(7).endsWith("🌱🌱🌱🌱", "⭐");
        assertThat(Typings.of(text))
                .allSatisfy(typed -> assertThat(frames(typed)).isEqualTo(frames(text)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "🌲|🌲⛰\ufe0f; script.flaw.needs-selector; 2",
                "```||🌲 🌲|```; script.flaw.space; 3",
                "map: 🌲👨\u200d👩\u200d👧; script.flaw.joined; 1",
                "a|card: 🏳\ufe0f\u200d🌈; script.flaw.joined; 2",
                "a\u202eb; script.flaw.invisible; 1",
                "scene:|🔒 at 0; script.flaw.lock; 2",
                "100%; script.flaw.reserved; 1",
                "a|scene: 30fps; script.bad.fps; 2",
                "scene: 4 s; script.bad.unit; 1",
                "titel: x; source.slip; 1",
                "a|🐈 at 3; script.bad.no-scene; 2",
                "scene: 400s|scene: 201s; script.bad.long; 2",
                "scene:|🐈; script.bad.no-place; 2",
                "scene:|🐈 at left; script.bad.place; 2",
                "scene:|🐈 at 1 shown 9-3; script.bad.span; 2",
                "scene:|🐈 at 1 blink; script.bad.time; 2",
                "scene:|🐈 at 1 quickly; script.bad.sprite; 2",
                "a|version: 2; source.newer; 2"
            })
    void anErrorNamesItsLine(String lines, String key, int line) {
        assertRefusedAt(line, key, () -> frames(lines));
    }

    @Test
    void theLimitsAreKept() {
        assertThat(frames("scene: 600s 12fps")).hasSize(7200);
        assertRefused("script.bad.width", () -> frames("🌲".repeat(61)), 1, 60);
        assertRefused("script.bad.crowded", () -> frames("scene:" + "|x at 0".repeat(61)), 62, 60);
        assertRefused("script.bad.long", () -> frames("a|".repeat(4801)), 4801, 600);
        assertRefused("source.too-long", () -> frames("a".repeat(20_001)), 20_000);
        assertRefused("script.bad.empty", () -> frames("title: Nothing"));
    }

    @Test
    void aLongLineIsNotQuotedUpToHalfAnEmoji() {
        assertRefused(
                "script.flaw.space",
                () -> frames(" a " + "b" + "🌲".repeat(20)),
                1,
                " ",
                "a b" + "🌲".repeat(10) + "…");
    }

    @Test
    void theRuleAgreesWithUnicode() {
        var needsSelector = new UnicodeSet("[[:Emoji=Yes:]&[:Emoji_Presentation=No:]&[:Age=16.0:]-[0-9#*]]");
        var found = new UnicodeSet();
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(point -> Flaw.of(point) == Flaw.NEEDS_SELECTOR)
                .forEach(found::add);

        assertThat((Object) found).isEqualTo(needsSelector);
        assertThat(found.size()).isEqualTo(207);
        assertThat((Iterable<String>) new UnicodeSet("[[:White_Space:][:Cc:][:Cf:]\\uFE0F\"<>`%🔏🔐🔒🔓🔑☔⚡🌕]"))
                .allMatch(it -> Flaw.of(it.codePointAt(0)) != null);
    }

    @Test
    void thePaletteIsSafe() {
        assertThat(Frame.cellsOf(Palette.EMOJI))
                .doesNotHaveDuplicates()
                .allSatisfy(emoji -> assertThat(frames(emoji)).containsExactly(emoji));
    }

    @Test
    void packingLosesNothingAndShortensAFilm() {
        var random = new Rng(1);
        List<String> cells = Frame.cellsOf("🌊🐟a\nあ");
        for (int round = 0; round < 200; round++) {
            String text = IntStream.range(0, random.below(300))
                    .mapToObj(i -> cells.get(random.below(1 + i % 5)))
                    .collect(Collectors.joining());
            assertThat(PackedScript.unpack(PackedScript.pack(text))).isEqualTo(text);
        }
        assertThat(PackedScript.pack("🌊🌊🌊🐟🌊🌊🌊\n".repeat(100))).hasSizeLessThan(50);
    }
}
