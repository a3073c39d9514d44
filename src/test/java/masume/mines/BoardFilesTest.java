package masume.mines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import masume.core.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFilesTest {
    private static final String CLEAN = "*..\n..*\n";

    private static String read(byte[] file) {
        return BoardFiles.toText(BoardFiles.read(file, new String(file, StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*..\r\n..*",
                "*..\r..*\r",
                "\ufeff*..\n\n\n..*\n\n",
                " * . .\n .\t. * ",
                "My board no. 1\n*..\n..*",
                "```text\n*..\n..*\n```",
                "盤面\n＊．．\n・・＊",
                "*,.,.\n\".\";.;*"
            })
    void textIsReadAsPeopleSaveIt(String text) {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(CLEAN);
    }

    @Test
    void utf16IsReadInEitherByteOrder() {

        assertThat(BoardFiles.toText(BoardFiles.read(CLEAN.getBytes(StandardCharsets.UTF_16), CLEAN)))
                .as("text whose bytes have zeros")
                .isEqualTo(CLEAN);
    }

    @Test
    void mbfIsWidthHeightCountAndPairs() {
        assertThat(BoardFiles.toMbf(BoardFiles.readText(CLEAN))).containsExactly(3, 2, 0, 2, 0, 0, 2, 1);
    }

    @Test
    void anyBoardSurvivesBothFormats() {
        var rng = new Rng(4);
        for (int i = 0; i < 200; i++) {
            int width = 2 + rng.below(99);
            int height = 1 + rng.below(100);
            Layout layout =
                    Layout.random(new Size(width, height, 1 + rng.below(width * height - 1)), width + 3, false, rng);
            String text = BoardFiles.toText(layout);
            assertThat(read(BoardFiles.toMbf(layout))).isEqualTo(text);
            assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
        }
    }

    @Test
    void whatIsWrongIsNamed() {
        assertRefused("mines.bad.cut-off", () -> read(new byte[] {3, 2, 0, 2, 0, 0, 2}), 7, 8);
        assertRefused("mines.bad.too-long", () -> read(new byte[] {3, 2, 0, 1, 0, 0, 2}), 7, 6);
        assertRefused("mines.bad.off-board", () -> read(new byte[] {3, 2, 0, 1, 3, 0}), 4, 1);
        assertRefused("mines.bad.twice", () -> read(new byte[] {3, 2, 0, 2, 1, 1, 1, 1}), 2, 2);
        assertRefused("mines.bad.size", () -> read(new byte[] {(byte) 200, 2, 0, 1, 0, 0}), 200, 2, 100);
        assertRefused("mines.bad.size", () -> BoardFiles.readText("*.\n".repeat(101)), 2, 101, 100);
        assertRefused("mines.bad.ragged", () -> BoardFiles.readText("*..\n\n.."), 3, 2, 3);
        assertRefused("mines.bad.character", () -> BoardFiles.readText("*.x\n..."), 1, "x");
        assertRefused("mines.bad.mines", () -> BoardFiles.readText("...\n..."), 5);
        assertRefused("mines.bad.empty", () -> read(new byte[0]));
    }
}
