package masume.mines.presenter.table;

import static masume.mines.Games.hint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.publish.DeclaredTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintWordingTest {
    private static String inEnglish(Hint hint) {
        return HintWording.of(hint).in(DeclaredTexts.english("mines")::get);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1??/12?/F??    | 2 | The flag on the green cell is wrong
            1F??/11??/???? | 2 | The framed 1 already has its mine, so the green cells are safe.
            0???/????      | 2 | The framed blank cell touches no mine, so the green cells are safe.
            1F2?           | 2 | The framed 2 lacks 1 mine and has only 1 cell left, so the striped cell is a mine.
            1F??           | 1 | Every mine is flagged
            1F??           | 3 | As many mines are left as cells (2)
            1111/????/???? | 3 | The solid-framed 1 and the dashed 1 each lack 1 mine, and the first
            121/???/???    | 3 | The solid-framed 2 lacks 2 mines, but can share only 1 with the dashed 1.
            1F????         | 2 | the yellow cell is best: 75% safe.
            """)
    void aPositionsHintHasItsFiguresInPlace(String rows, int mines, String sentence) {
        assertThat(inEnglish(hint(rows, mines))).contains(sentence);
    }

    @Test
    void aCombinedHintCountsItsNumbers() {
        CellList two = hint("121/???/???", 3).numbers();
        assertThat(inEnglish(new Hint.Combined(0, false, two))).contains("were a mine, the 2 framed numbers");
        assertThat(inEnglish(new Hint.Combined(0, true, two))).contains("were safe, the 2 framed numbers");
    }

    @Test
    void aCountedHintGivesTheMinesLeft() {
        assertThat(inEnglish(new Hint.Counted(0, false, 7)))
                .contains("7 remaining mines")
                .endsWith("green cell safe.");
        assertThat(inEnglish(new Hint.Counted(0, true, 1)))
                .contains("1 remaining mine ")
                .endsWith("striped cell.");
    }

    @Test
    void anImpossiblePositionIsNotWordedAsTooHard() {
        assertThat(inEnglish(new Hint.TooHard())).contains("too many possibilities");
        assertThatIllegalArgumentException().isThrownBy(() -> HintWording.of(new Hint.Impossible()));
    }
}
