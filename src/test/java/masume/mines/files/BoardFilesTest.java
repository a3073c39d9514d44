package masume.mines.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import masume.core.Refusal;
import masume.core.Rng;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFilesTest {
    private static final String CLEAN = "*..\n..*\n";

    private static String read(byte[] file) {
        return BoardWriter.toText(Recordings.read(file).layout());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*..\r\n..*",
                "*..\r..*\r",
                "*..\r..*\n",
                "*21\n12*",
                "*00\n00*",
                "*  \n  *",
                "＊　　\n　　＊\n",
                "*,,\n,,*",
                "*\t\t\n\t\t*",
                "*,,.\n,.,*",
                "* 2 1\n1 2 *",
                "2 3\n*..\n..*",
                "|*|||\n|||*|",
                "*||\n||*",
                "Mines | 3x2\n||*||||.||||.||\n||.||||.||||*||",
                "||💣||||2️⃣||||1️⃣||\n||1️⃣|| ||2️⃣|| ||💥||",
                "**Minesweeper** 3x2\n||:bomb:||||:two:||:one:\n||:one:||||:two:||||:boom:||\nGood luck!",
                "| A | B | C |\n|---|---|---|\n| \\* | . | . |\n| . | . | \\* |",
                ",*,.,.,\n,,,,\n,.,.,*,",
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
    void textWhoseBytesHaveZerosIsNotTakenForABinaryFile() {
        assertThat(BoardWriter.toText(Round.decode(Recordings.imported(CLEAN.getBytes(StandardCharsets.UTF_16), CLEAN)
                                .content())
                        .layout()))
                .isEqualTo(CLEAN);
    }

    @Test
    void mbfIsWidthHeightCountAndPairs() {
        assertThat(BoardWriter.toMbf(BoardFiles.readText(CLEAN))).containsExactly(3, 2, 0, 2, 0, 0, 2, 1);
    }

    @Test
    void anyBoardSurvivesBothFormats() {
        var rng = new Rng(4);
        for (int i = 0; i < 200; i++) {
            int width = 2 + rng.below(99);
            int height = 1 + rng.below(100);
            Layout layout =
                    Layout.random(new Size(width, height, 1 + rng.below(width * height - 1)), width + 3, false, rng);
            String text = BoardWriter.toText(layout);
            assertThat(read(BoardWriter.toMbf(layout))).isEqualTo(text);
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
        assertRefused("mines.bad.no-mine", () -> BoardFiles.readText("010\n000"));
        assertRefused("mines.bad.empty", () -> read(new byte[0]));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            xx./..*/*..       = character
        xxx/..*/*..       = character
        xo./..*/*..       = character
        xx../..*/*..      = character
        ---/..*/*..       = character
        ..*/*../xx.       = character
        *,NaN,./.,.,*     = character
            *.. mine/..*      = character
            *,1.0/1.0,1.0     = field
            ..*/a note/*..    = character
        a,*,./b,.,*       = character
        1 *../2 .../3 ..* = number
        123/*../..*       = number
        '*1 /11 '         = spaces
        '*/  *'           = ragged-blanks
        no grid here      = unknown
        """)
    void noRowIsDroppedAndNothingIsGuessed(String rows, String cause) {
        assertThatThrownBy(() -> BoardFiles.readText(rows.replace('/', '\n'))).hasMessage("mines.bad." + cause);
    }

    @Test
    void otherBinaryFilesAreNotCalledDamagedBoards() throws IOException {
        assertRefused("mines.bad.unknown", () -> read(CLEAN.getBytes(StandardCharsets.UTF_16LE)));
        assertRefused("mines.bad.unknown", () -> read(new byte[] {'P', 'K', 3, 4, 20, 0, 0, 0, 8, 0, 0, 0}));
        byte[] picture = Files.readAllBytes(Path.of("webapp/pictures/icon-192.png"));
        assertRefused("mines.bad.unknown", () -> read(picture));
    }

    @Test
    void anyBoardInAnyStyleIsReadRightOrCalledAmbiguous() {
        var rng = new Rng(12);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            int width = 2 + rng.below(6);
            int height = 2 + rng.below(5);
            Layout layout =
                    Layout.random(new Size(width, height, 1 + rng.below(width * height / 2)), width + 3, false, rng);
            String between = List.of("", "", " ", ",", "\t", ";").get(rng.below(6));
            String blank = List.of(".", "0", between.isEmpty() ? " " : between.equals(" ") ? "." : "")
                    .get(rng.below(3));
            String text = written(
                    layout,
                    between,
                    blank,
                    rng.below(2) == 0,
                    List.of("\n", "\r\n", "\r").get(rng.below(3)));
            try {
                assertThat(BoardWriter.toText(BoardFiles.readText(text)))
                        .as(text)
                        .isEqualTo(BoardWriter.toText(layout));
                read++;
            } catch (Refusal refusal) {
                assertThat(refusal.key()).as(text).isEqualTo("mines.bad.spaces");
            }
        }
        assertThat(read).isGreaterThan(2800);
    }

    private static String written(Layout layout, String between, String blank, boolean numbers, String lineEnd) {
        var text = new StringBuilder();
        for (int cell : layout.grid().cells()) {
            int count = numbers ? layout.count(cell) : 0;
            text.append(layout.isMine(cell) ? "*" : count > 0 ? "" + count : blank);
            text.append(layout.grid().x(cell) == layout.grid().width() - 1 ? lineEnd : between);
        }
        return text.toString();
    }
}
