package masume.mines.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** The figures of the examples in the comments of {@link Sweep} and {@link Odds}. */
class WorkedExamplesTest {
    private static final Offset<Double> ROUNDING = within(1e-9);

    @Test
    void aSweepFindsElevenWaysInThreeLayers() {
        Position position = Position.drawn("?????\n?1?1?", 2);
        List<Clue> clues = Knowledge.seenIn(position).clues();
        List<Box> boxes = new Frontier(clues, position.grid().capacity()).regions.get(0);
        assertThat(boxes).extracting(box -> box.size).containsExactly(3, 2, 3);

        var sweep = new Sweep(boxes, new Sweep.ClueNotes(clues), 1);
        sweep.forward();
        assertThat(sweep.breadth()).as("nodes after A").isEqualTo(2);
        sweep.forward();
        assertThat(sweep.breadth()).as("nodes after B").isEqualTo(2);
        sweep.forward();
        assertThat(sweep.breadth()).as("nodes after C").isOne();
        double scale = Math.exp(sweep.logScale());
        assertThat(sweep.counts().get(1) * scale).as("ways with one mine").isCloseTo(2, ROUNDING);
        assertThat(sweep.counts().get(2) * scale).as("ways with two mines").isCloseTo(9, ROUNDING);

        var even = new Weights(1, 2);
        even.set(1, 1);
        even.set(2, 1);
        sweep.turnBack(even);
        boxes.forEach(box -> sweep.backward());
        assertThat(boxes.get(0).chance).as("A").isCloseTo(3.0 / 11, ROUNDING);
        assertThat(boxes.get(1).chance).as("B").isCloseTo(1.0 / 11, ROUNDING);
        assertThat(boxes.get(2).chance).as("C").isCloseTo(3.0 / 11, ROUNDING);
    }

    @Test
    void theTotalTiesTheRegionToTheUntouchedCells() {
        Position position = Position.drawn("???????\n?1?1???", 3);
        var odds = new Odds(Knowledge.seenIn(position).clues(), position.grid(), 12, 3);
        odds.finish();
        assertThat(Math.exp(odds.logCount())).as("layouts").isCloseTo(48, ROUNDING);
        assertThat(odds.chance(position.grid().cell(0, 0))).as("A").isCloseTo(1.0 / 4, ROUNDING);
        assertThat(odds.chance(position.grid().cell(2, 0))).as("B").isCloseTo(1.0 / 8, ROUNDING);
        assertThat(odds.chance(position.grid().cell(4, 0))).as("C").isCloseTo(1.0 / 4, ROUNDING);
        assertThat(odds.chance(position.grid().cell(6, 0))).as("U").isCloseTo(5.0 / 16, ROUNDING);
    }
}
