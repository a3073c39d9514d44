package masume.mines.puzzle;

import static masume.core.Refusals.assertRefused;
import static masume.core.Refusals.assertRefusedAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import masume.core.SourceLine;
import masume.core.TypedRows;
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
            ```//? ? ?/1 y 1/```  | learn.bad.symbol  | 4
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
        assertRefused("source.long-title", () -> PuzzleText.read("y".repeat(301) + "\n?"), 1, 300);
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "? 1 . ./1 2 1 1/? ? ? ?",
                "x1../1211/xxxx",
                "alice: ? 1 0 0/1 2 1 1/? ? ? ? any idea",
                "Stuck here/```/?100/1211/????/```/What now?",
                "```?100/1211/????```",
                "> ? 1 0 0/> 1 2 1 1/> ? ? ? ?",
                "| a | b | c | d |/|---|:-:|---|---|/| ? | 1 | | |/| 1 | 2 | 1 | 1 |/| ? | ? | ? | ? |",
                "?,1,,/1,2,1,1/?,?,?,?",
                "`?100`/`1211`/`????`",
                "?1️⃣0️⃣0️⃣/:one::two::one::one:/\\#\\#\\#\\#"
            })
    void itIsReadAsPeoplePasteIt(String lines) {
        assertThat(PuzzleText.read(lines.replace('/', '\n')).symbols()).isEqualTo("?1001211????");
    }

    @ParameterizedTest
    @ValueSource(strings = {"? 1 - -", "u u 1 1", "UU11", "?1y1", "? ? y ? ?", "🟥🟥🟥🟥", "?? 1 y", "1 1", "P Q R S"})
    void whatCouldBeARowIsNeverTheQuestion(String line) {
        for (String text : List.of(line + "\n1211\n????", "1211\n????\n" + line)) {
            assertThatThrownBy(() -> PuzzleText.read(text)).hasMessageMatching("learn.bad.(symbol|ragged)");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-2-1",
                "1-2-2-1?",
                "Q2",
                "No.1",
                "2.",
                "(1)",
                "問題1",
                "どこ？",
                "Hmm?",
                "Safe?",
                "so which?",
                "Pattern: 1 2 1",
                "What now???"
            })
    void wordsStayWordsOverRowsOfAnyWidth(String question) {
        for (int width = 3; width < 12; width++) {
            assertThat(PuzzleText.read(question + "\n" + "?".repeat(width)).question())
                    .isEqualTo(question);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"50/50?", "why?", "2026-12-31", "...and now?", "Q1.", "問1.", "★★☆"})
    void aQuestionThatWasReleasedStaysOneOverSpacedRows(String question) {
        for (int width : new int[] {3, 5}) {
            assertThat(PuzzleText.read(question + "\n" + "? ".repeat(width)).question())
                    .isEqualTo(question);
        }
    }

    @Test
    void numbersThatBeginTheLastWordsAreNotDroppedWithThem() {
        assertRefusedAt(3, "learn.bad.symbol", () -> PuzzleText.read("1 2 1\n? ? ?\n1 2 1 what now?"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A and E are safe/A B C D E/1 1 2 1 1 | A and E are safe | ABCDE11211
            ABCDE/11211                          |                  | ABCDE11211
            Look/a b c/1 ? 1                     | Look             | ABC1?1
            ABC/1F1/111                          |                  | ABC1F1111
            ABC?/1?21                            |                  | ABC?1?21
            Dead/O * * o/1 2 2 1                 | Dead             | o**o1221
            A B/1 ?                              |                  | AB1?
            Here/🟦💣✅Ａ/1️⃣⬜🚩2️⃣                 | Here             | ?*oA10F2
            o */* o                              |                  | o**o
            """)
    void anAuthorsMarksAreCells(String lines, String question, String symbols) {
        Puzzle puzzle = PuzzleText.read(lines.replace('/', '\n'));

        assertThat(puzzle.symbols()).isEqualTo(symbols);
        assertThat(puzzle.question()).isEqualTo(question == null ? "" : question);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Each?",
                "Face?",
                "DECADE",
                "Code",
                "ABCDE",
                "dead",
                "Bad idea",
                "**Code**",
                "Ex.10",
                "A1.",
                "A1",
                "B12.",
                "A or B?"
            })
    void aReleasedQuestionThatTheMarksSpellStaysOne(String question) {
        int checked = 0;
        for (int width = 2; width < 9; width++) {
            for (String cell : List.of("?", "? ")) {
                String text = question + "\n" + cell.repeat(width);
                var released = new TypedRows(SourceLine.of(text, 100), PuzzleRows.PLAIN, 0);
                if (released.rows().size() == 1) {
                    assertThat(PuzzleText.read(text).question()).as(text).isEqualTo(question);
                    checked++;
                }
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void anyPositionWithMarksIsReadAsItWasWritten() {
        for (int seed = 0; seed < 3000; seed++) {
            var random = new Random(seed);
            int width = 2 + random.nextInt(random.nextBoolean() ? 5 : 30);
            String alphabet = random.nextBoolean() ? "0112??F*oABCDE" : "*oABCDE1";
            String symbols = random.ints(width * (1 + random.nextInt(4)), 0, alphabet.length())
                    .mapToObj(index -> "" + alphabet.charAt(index))
                    .collect(Collectors.joining());
            var puzzle =
                    new Puzzle(random.nextBoolean() ? "" : "Code", Ask.SAFE, Position.UNKNOWN_TOTAL, width, symbols);

            assertThat(PuzzleText.read(PuzzleText.write(puzzle)))
                    .as("seed %d", seed)
                    .isEqualTo(puzzle);
        }
    }

    @Test
    void theJudgeTakesAShownMineAsAFactAndNoOtherMark() {
        var judge = new Judge(PuzzleText.read("ask: all\n* A o\n1 2 1"));
        while (judge.step()) {
            continue;
        }

        assertThat(Arrays.stream(judge.position().grid().cells(), 0, 3)
                        .mapToObj(cell -> judge.isAnswer(cell) ? "" + judge.chance(cell) : "given"))
                .containsExactly("given", "0.0", "1.0");
    }
}
