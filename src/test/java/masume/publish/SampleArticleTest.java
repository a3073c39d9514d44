package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Fumen;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sample article teaches is true. */
class SampleArticleTest {
    private static List<String> fences(String file) throws IOException {
        return Pattern.compile("(?s)```[\\w-]+\n(.*?)```")
                .matcher(Files.readString(Path.of("webapp/article", file)))
                .results()
                .map(fence -> fence.group(1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void everyMarkFollowsFromTheNumbersAndEveryQuestionHasAnAnswer(String language) throws IOException {
        assertThat(fences("mines." + language + ".md")).isNotEmpty().allSatisfy(text -> {
            Puzzle marked = PuzzleText.read(text);
            var judge = new Judge(new Puzzle(
                    "",
                    marked.ask(),
                    marked.mines(),
                    marked.width(),
                    marked.symbols().replace('*', '?')));
            judge.finish();
            judge.check();
            int[] cells = marked.grid().cells();
            for (int i = 0; i < cells.length; i++) {
                int mine = "o*".indexOf(marked.symbols().charAt(i));
                assertThat(mine < 0 || judge.chance(cells[i]) == mine)
                        .as("cell %d of %s", i, text)
                        .isTrue();
            }
            assertThat(judge.answers()).as(text).isPositive();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void everyRoofLetsATSpinInAndTwoDoNot(String language) throws IOException {
        List<Boolean> spins = fences("blocks." + language + ".md").stream()
                .map(Fumen::readEither)
                .map(drill -> drill.hasSteps() ? drill : drill.solvedBy(List.of(new Piece(Shape.T, 2, 3, 0))))
                .map(drill ->
                        Attempt.ofSolution(drill.aimingAt(Aim.Kind.TSD.usual())).outcome() == Attempt.Outcome.SOLVED)
                .toList();

        assertThat(spins).containsExactly(false, true, false, true, true, true, true, true, true);
    }
}
