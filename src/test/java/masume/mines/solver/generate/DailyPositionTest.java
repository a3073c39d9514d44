package masume.mines.solver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import masume.core.Day;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Hint;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;

class DailyPositionTest {
    private static Puzzle of(Day day) {
        var daily = new DailyPosition(day);
        daily.finish();
        return Puzzle.of(daily.position(), Ask.ALL);
    }

    @Test
    void aDaysPuzzleNeverChanges() {
        assertThat(Fixtures.table("dailies-1.tsv"))
                .hasSizeGreaterThan(365)
                .allSatisfy(row -> assertThat(of(Day.named(row[0])))
                        .as(row[0])
                        .isEqualTo(PuzzleText.read(row[1].replace('/', '\n'))));
    }

    /** Measured by the hints, which the generator does not use: each step counts as many numbers as it takes. */
    @Test
    void theyGrowHarderFromMondayToSunday() {
        int[] effort = new int[Day.WEEK];
        for (String[] row : Fixtures.table("dailies-1.tsv").subList(0, 52 * Day.WEEK)) {
            var judge = new Judge(PuzzleText.read(row[1].replace('/', '\n')));
            judge.finish();
            var found = new HashSet<Integer>();
            while (found.size() < judge.answers()) {
                Hint hint = judge.plainestAnswer(found::contains);
                assertThat(found.addAll(hint.cells())).isTrue();
                int numbers = hint.numbers().size();
                effort[Day.named(row[0]).weekday()] += numbers == 0 ? 16 : numbers * numbers;
            }
        }
        assertThat(effort).isSorted().doesNotHaveDuplicates();
    }
}
