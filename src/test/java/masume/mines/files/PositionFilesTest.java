package masume.mines.files;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import masume.core.Refusal;
import masume.core.Rng;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.puzzle.PuzzleText;
import masume.publish.DeclaredTexts;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Positions and links, with a slash for each line end. */
class PositionFilesTest {
    private static Imported read(String text) {
        return Recordings.imported(new byte[0], text.startsWith("http") ? text : text.replace('/', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3x2x2/1FH/12H/",
                "3x2x2\r/1?H\r/12H",
                " ３×２×２ /1 f h/1 2 h",
                "mines: 2/1 F ?/1 2 ?",
                "3x2x2/1Mh/12h/Game created by Minesweeper Explorer vsn 1",
                "Look:/```/3x2x2/1FH/12H/```/Any idea?",
                "mines: 2/1Fx/12x",
                "Is there a safe cell?/ask: mine/mines: 2/1F#/12#",
                "# MINESWEEPER-BOARD v0.1/# Render: ascii/author: [view]/rows: 2/columns: 3/mines: 2/[real]/1*2/12*/[view]/1F?/12U",
                "rows: 2/columns: 3/mines: 2/[view]/1️⃣🚩⬜/1️⃣2️⃣💥"
            })
    void aHalfPlayedPositionBecomesAPuzzlesText(String text) {
        assertThat(read(text)).isEqualTo(new Imported(Imported.Kind.POSITION, "mines: 2\n1 F ?\n1 2 ?"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3x2x2/HFH/HHF",
                "03 02 00 02 01 00 02 01",
                "rows: 2/columns: 3/mines: 2/[real]/1*2/12*/[view]/UUU/UUU",
                "https://example.org/Minesweeper-ZiNi-Calculator/?b=32&m=8g",
                "https://example.org/#/game/zini-explorer?m=8G&amp;b=0302&c=1",
                "Try this one (?b=32&m=8g)."
            })
    void whatTellsEveryMineBecomesABoard(String text) {
        Imported imported = read(text);

        assertThat(imported.kind()).isEqualTo(Imported.Kind.BOARD);
        assertThat(BoardWriter.toText(Round.decode(imported.content()).layout()))
                .isEqualTo(".*.\n..*\n");
    }

    @Test
    void aLinksLevelsAreTheStandardOnes() {
        assertThat(Round.decode(read("?b=3&m=" + "1".repeat(96)).content()).size())
                .isEqualTo(new Size(30, 16, 96));
        assertThat(Round.decode(read("?b=1&m=" + "g".repeat(17)).content()).size())
                .isEqualTo(new Size(9, 9, 17));
    }

    @Test
    void aReplayLinkOfOurOwnIsAReplay() {
        String round = Recordings.read(Recordings.samples().get("AVF")).encode(0);

        assertThat(read("Minesweeper, 5×4 ✅ mines#replay=" + round + "."))
                .isEqualTo(new Imported(Imported.Kind.REPLAY, round));
    }

    @Test
    void whatIsWrongIsNamed() {
        assertRefused("mines.bad.position-size", () -> read("3x2x2/1FH/12"), "JSMinesweeper", 3, 2);
        assertRefused(
                "mines.bad.position-size",
                () -> read("rows: 3/columns: 3/mines: 2/[view]/1FU/12U"),
                "Metasweeper",
                3,
                3);
        assertRefused("mines.bad.link-length", () -> read("?b=3&m=000"), 3, 96);
        assertRefused("mines.bad.link-size", () -> read("?b=123&m=0"), "123");
        assertRefused("mines.bad.link-digit", () -> read("?b=32&m=8z"), "z");
        assertRefused("mines.bad.unknown", () -> read("Dear all. Here are the minutes.../* Nothing was decided."));
        assertRefused("mines.bad.large-text", () -> read("*.".repeat(200_000)), 256);
    }

    @Test
    void aDamagedTextGivesARefusalOrSomethingThatItsPageCanOpen() {
        var rng = new Rng(5);
        Map<String, String> texts = DeclaredTexts.english("learn");
        var kinds = new HashSet<Imported.Kind>();
        for (String sample : List.of(
                "3x2x2/1FH/12H",
                "3x2x2/HFH/HHF",
                "rows: 2/columns: 3/mines: 2/[view]/1F?/12U",
                "?b=32&m=8g",
                "?analysis=adacaaabUb2b",
                "03 02 00 01 00 00",
                "?1../|x|1|/F 1 1")) {
            for (int i = 0; i < 2000; i++) {
                Imported imported;
                try {
                    imported = read(Mutations.of(sample, rng));
                } catch (Refusal refusal) {
                    assertThat(texts).containsKey(refusal.key());
                    continue;
                }
                kinds.add(imported.kind());
                assertThat(
                                imported.kind() == Imported.Kind.BOARD
                                        ? Round.decode(imported.content()).encode(0)
                                        : PuzzleText.read(imported.content()).lines())
                        .isEqualTo(imported.content());
            }
        }
        assertThat(kinds).containsExactlyInAnyOrder(Imported.Kind.BOARD, Imported.Kind.POSITION);
    }

    @Test
    void aJsMinesweeperLinkIsAPosition() {
        assertThat(read("https://example.org/index.html?analysis=adacaaabUb2b").content())
                .isEqualTo("mines: 1\n? ? ?\n1 F 1");
        assertThat(read("?analysis=anabaaabbOSS").content())
                .as("a known mine, and a run of eleven")
                .isEqualTo("mines: 1\n1" + " ?".repeat(12));
        assertRefused("mines.bad.position-size", () -> read("?analysis=adacaaabUb"), "JSMinesweeper", 3, 2);
    }

    @Test
    void aTopRowWithBlanksIsARow() {
        assertThat(read("? 1 . ./1 2 1 1/? ? ? ?").content()).isEqualTo("? 1 0 0\n1 2 1 1\n? ? ? ?");
    }

    @Test
    void aFormatThatCannotBeReadIsNamed() {
        assertRefused("mines.bad.tatham", () -> read("9x9:4,4,m0123456789abcdef01234"));
        assertRefused("mines.bad.mvf", () -> Recordings.read(Arrays.copyOf(new byte[] {0x11, 0x4d}, 900)));
        assertRefused("mines.bad.mvf", () -> Recordings.read(Arrays.copyOf(new byte[] {8, 8, 0, 10, 1, 1}, 900)));
    }
}
