package masume.blocks.drill;

import static masume.core.Refusals.assertRefused;
import static masume.core.Refusals.assertRefusedAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Locale;
import masume.testing.Typings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrillTextTest {
    private static final String WRITTEN = """
            goal: 2 lines
            queue: LT
            hold: I
            .......SSO
            XXX...XXXX
            XXXX.XXXXX
            solution: L0@2,3 T2@4,1""";

    private static String rewritten(String lines) {
        return DrillWriter.write(Fumen.readEither(lines.replace('/', '\n')));
    }

    @Test
    void itReadsTheSameHoweverItWasTyped() {
        var typings = new ArrayList<>(Typings.of(WRITTEN));
        typings.add(WRITTEN.toLowerCase(Locale.ROOT));
        typings.add("Queue : L, T/_______SSO/■■■□□□■■■■/# # # # . # # # # #/HOLD:i/goal: 2/solution: l0@2,3  t2@4,1");

        assertThat(typings).allSatisfy(typed -> assertThat(rewritten(typed)).isEqualTo(WRITTEN));
    }

    @ParameterizedTest
    @CsvSource({"T-Spin Double, tsd", "perfect clear, pc", "1 Line, 1 line", "quad, 4 lines", "this shape, shape"})
    void aGoalMayBeSpelledOut(String typed, String written) {
        assertThat(rewritten("goal: " + typed)).startsWith("goal: " + written + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LST",
                "Try this!",
                "Lesson 3: spins",
                "Hold the T",
                "ＴＳＤの練習",
                "<b>x",
                "T-spin slot",
                "Lost slots",
                "TSS",
                "Step 10",
                "DT cannon 2",
                "100 lines!",
                "Just do it...",
                "TSD/TST/TSS",
                "TSD+TST+TSS"
            })
    void wordsAboveTheFieldAreItsTitle(String title) {
        assertThat(DrillText.read(title + "\nXXXX.XXXXX").title()).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ```/XXXX.XXXXX/XXXX.XXXX/```  | drill.bad.row       | 3
            queue: T//XXXX.XXQXX          | drill.bad.cell      | 3
            Title/queue: TIQ              | drill.bad.piece     | 2
            goal: tsd/qeue: T             | source.slip         | 2
            gaol: tsd                     | source.slip         | 1
            queue: T/miror: yes           | source.slip         | 2
            heigth: 4                     | source.slip         | 1
            hold: TI                      | drill.bad.many      | 1
            queue: T/goal: 101 lines      | drill.bad.goal      | 2
            queue: T/solution: T2@9,1     | drill.bad.placement | 2
            solution: O0@1,1/X.........   | drill.bad.no-room   | 1
            version: 2/queue: T           | source.newer        | 1
            """)
    void anErrorNamesItsLine(String lines, String key, int line) {
        assertRefusedAt(line, key, () -> rewritten(lines));
    }

    @Test
    void theLimitsAreKept() {
        assertThat(DrillText.read("X.........\n".repeat(23)).start().field().height())
                .isEqualTo(23);
        assertRefused("drill.bad.tall", () -> rewritten("X........./".repeat(24)), 1, 23);
        assertRefused("drill.bad.many", () -> rewritten("queue: " + "T".repeat(201)), 1, 200);
        assertRefused("source.too-long", () -> rewritten("v115@" + "A".repeat(200_000)), 200_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "…….XXX/XXXX.XXXXX",
                "⬜⬜⬜⬜⬜⬜⬜⬛⬛⬛/⬛⬛⬛⬛⬜⬛⬛⬛⬛⬛",
                "_______XXX/XXXX_XXXXX",
                "⬛⬛⬛⬛⬛⬛⬛⬜⬜⬜/⬜⬜⬜⬜⬛⬜⬜⬜⬜⬜",
                "⬜⬜⬜⬜⬜⬜⬜🟫🟫🟫/🟫🟫🟫🟫⬜🟫🟫🟫🟫🟫",
                "```.......XXX/XXXX.XXXXX```",
                "> .......XXX/> XXXX.XXXXX",
                "| | | | | | | | | | |/|-|-|-|-|-|-|-|-|-|-|/| | | | | | | |X|X|X|/|X|X|X|X| |X|X|X|X|X|",
                "\\_\\_\\_\\_\\_\\_\\_XXX/XXXX\\_XXXXX"
            })
    void aFieldIsReadAsPeoplePasteIt(String lines) {
        assertThat(rewritten(lines)).isEqualTo("goal: none\nqueue: \nhold: \n.......XXX\nXXXX.XXXXX");
    }

    @Test
    void aNumberAboveTheRowsIsTheHeight() {
        assertThat(rewritten("4/XXXX_XXXXX")).endsWith("height: 4\nXXXX.XXXXX");
    }

    @Test
    void aFieldMayStandInASentence() {
        assertThat(rewritten("I have .......XXX/XXXX.XXXXX and a T"))
                .isEqualTo("title: I have and a T\ngoal: none\nqueue: \nhold: \n.......XXX\nXXXX.XXXXX");
    }

    @Test
    void colouredSquaresArePieces() {
        assertThat(rewritten("⬛⬛⬛⬛🟪⬛⬛⬛⬛⬛/⬜⬜⬜🟪🟪🟪⬜⬜⬜⬛")).endsWith("\n....T.....\nXXXTTTXXX.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TTTSSSJJJ",
                "LLL    JJJ",
                "AAAA..AAAA",
                "----------",
                "X X - - X X X X X X",
                "🔴🟢🔵🔴🟢🔵🔴🟢🔵🔴",
                "XXX"
            })
    void whatCouldBeARowIsNeverTheTitle(String line) {
        assertThatThrownBy(() -> DrillText.read(line + "\nXXXX.XXXXX")).hasMessageMatching("drill.bad.(cell|row)");
    }
}
