package masume.blocks.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.core.Day;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;

class DailyDrillTest {
    private static Drill of(Day day) {
        var daily = new DailyDrill(day);
        daily.finish();
        return daily.drill();
    }

    @Test
    void aDaysDrillNeverChangesAndItsSolutionCanBeKeyedIn() {
        assertThat(Fixtures.table("dailies-1.tsv")).hasSizeGreaterThan(365).allSatisfy(row -> {
            Drill drill = of(Day.named(row[0]));
            assertThat(DrillWriter.write(drill.solvedBy(List.of())))
                    .as(row[0])
                    .isEqualTo(DrillWriter.write(DrillText.read(row[2].replace('/', '\n'))));
            assertThat(Attempt.ofSolution(drill).outcome()).as(row[0]).isEqualTo(Attempt.Outcome.SOLVED);
        });
    }

    @Test
    void eachDayHasOneMorePieceToPlaceOrToLeave() {
        assertThat(IntStream.range(0, Day.WEEK)
                        .mapToObj(Day.named("2030-01-07")::plus)
                        .map(DailyDrillTest::of))
                .map(drill ->
                        drill.solution().size() + " of " + drill.start().queue().size())
                .containsExactly("2 of 3", "3 of 3", "3 of 4", "4 of 4", "4 of 5", "5 of 5", "5 of 6");
    }
}
