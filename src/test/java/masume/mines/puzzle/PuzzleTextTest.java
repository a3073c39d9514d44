package masume.mines.puzzle;

import static masume.core.Refusals.assertRefused;
import static masume.core.Refusals.assertRefusedAt;
import static org.assertj.core.api.Assertions.assertThat;

import masume.mines.solver.Position;
import masume.testing.Typings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTextTest {
    private static final String ROWS = """
            mines: 2
            ? ? ? ? ?
            1 1 2 1 1
            0 0 0 0 0""";

    @Test
    void theQuestionAndTheTotalAreOptional() {
        assertThat(PuzzleText.read("Which cell is safe?\n" + ROWS))
                .isEqualTo(new Puzzle("Which cell is safe?", Ask.SAFE, 2, 5, "?????1121100000"));
        assertThat(PuzzleText.read("Task: look\n?").question()).isEqualTo("Task: look");
        assertThat(PuzzleText.read("?#H\nF▽1\nhf8"))
                .isEqualTo(new Puzzle("", Ask.SAFE, Position.UNKNOWN_TOTAL, 3, "???FF1?F8"));
    }

    @Test
    void itReadsTheSameHoweverItWasTyped() {
        String text = "ASK : All\n" + ROWS;

        assertThat(Typings.of(text))
                .allSatisfy(typed ->
                        assertThat(PuzzleText.read(typed)).isEqualTo(new Puzzle("", Ask.ALL, 2, 5, "?????1121100000")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ```//? ? ?/1 x 1/```  | learn.bad.symbol  | 4
            Where?/? 9 ?/1 1 1    | learn.bad.symbol  | 2
            ? ? ?//1 1            | learn.bad.ragged  | 3
            ? 1/ask: nothing      | learn.bad.ask     | 2
            Hm./mines: many/? 1   | source.number     | 2
            Hm./mine: 2/? 1       | source.slip       | 2
            mines 3/? 1           | source.slip       | 1
            ? 1/version: 2        | source.newer      | 2
            """)
    void anErrorNamesItsLine(String lines, String key, int line) {
        assertRefusedAt(line, key, () -> PuzzleText.read(lines.replace('/', '\n')));
    }

    @Test
    void theLimitsAreKept() {
        assertThat(PuzzleText.read(("? ".repeat(100) + "\n").repeat(100)).symbols())
                .hasSize(10_000);
        assertRefused("learn.bad.large", () -> PuzzleText.read("?".repeat(101)), 1, 100);
        assertRefused("learn.bad.large", () -> PuzzleText.read("?\n".repeat(101)), 101, 100);
        assertRefused("source.long-title", () -> PuzzleText.read("x".repeat(301) + "\n?"), 1, 300);
        assertRefused("source.too-long", () -> PuzzleText.read(" ".repeat(32_001)), 32_000);
        assertRefused("learn.bad.no-rows", () -> PuzzleText.read("Only words"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1 2 1?", "mines: what?", "mines ahead", "Task: this", "```", "version: 2", "?x???", "<b>どこ？</b>"
            })
    void aQuestionThatLooksLikeSomethingElseIsWrittenSoThatItStaysOne(String question) {
        var puzzle = new Puzzle(question, Ask.MINE, 1, 5, "?????11211");

        assertThat(PuzzleText.read(PuzzleText.write(puzzle))).isEqualTo(puzzle);
    }
}
