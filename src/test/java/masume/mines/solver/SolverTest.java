package masume.mines.solver;

import static masume.mines.Games.follow;
import static masume.mines.Games.gameWith;
import static masume.mines.Games.hint;
import static masume.mines.Games.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.solver.generate.NoGuess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    /** How many layouts fit a position, and for each cell, in how many of them it is a mine. */
    private static final class BruteForce {
        final int[] minedIn;
        int layouts;

        BruteForce(Position position) {
            Grid grid = position.grid();
            int[] covered = IntStream.of(grid.cells())
                    .filter(cell -> !position.isOpen(cell))
                    .toArray();
            minedIn = new int[grid.capacity()];
            for (int bits = 0; bits < 1 << covered.length; bits++) {
                if (Integer.bitCount(bits) != position.mines()) {
                    continue;
                }
                int[] mined = new int[grid.capacity()];
                for (int i = 0; i < covered.length; i++) {
                    mined[covered[i]] = bits >> i & 1;
                }
                if (IntStream.of(grid.cells())
                        .filter(position::isOpen)
                        .allMatch(cell -> IntStream.of(grid.around())
                                        .map(offset -> mined[cell + offset])
                                        .sum()
                                == position.number(cell))) {
                    IntStream.of(covered).forEach(cell -> minedIn[cell] += mined[cell]);
                    layouts++;
                }
            }
        }
    }

    private static Analysis analyse(Position position) {
        var analysis = new Analysis(position);
        analysis.finish();
        return analysis;
    }

    @Test
    void chancesAndCertaintiesAreThoseOfBruteForce() {
        var rng = new Rng(1);
        int checked = 0;
        for (int seed = 0; seed < 500; seed++) {
            MinesGame game = Games.random(new Size(3 + rng.below(5), 3, 2 + rng.below(6)), false, seed);
            int[] cells = game.field().grid().cells().clone();
            rng.shuffle(cells);
            move(game, Move.Kind.OPEN, cells[0]);
            for (int i = 1;
                    i < cells.length && (i < 3 || cells.length - game.field().openCells() > 14);
                    i++) {
                move(
                        game,
                        game.field().layout().isMine(cells[i]) || rng.below(9) == 0 ? Move.Kind.FLAG : Move.Kind.OPEN,
                        cells[i]);
            }
            if (game.state() == State.PLAY) {
                checkAgainstBruteForce(Position.of(game));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(350);
    }

    @Test
    void aDrawnPositionIsImpossibleExactlyWhenBruteForceFindsNoLayout() {
        var rng = new Rng(1);
        var outcomes = new ArrayList<Analysis.Outcome>();
        for (int i = 0; i < 3000; i++) {
            var picture = new StringBuilder();
            for (int cell = 0; cell < 12; cell++) {
                picture.append("??????????F011223".charAt(rng.below(17))).append(cell % 4 == 3 ? "\n" : "");
            }
            outcomes.add(checkAgainstBruteForce(Position.drawn(picture.toString(), 1 + rng.below(6))));
        }
        assertThat(outcomes).filteredOn(Analysis.Outcome.SOLVED::equals).hasSizeGreaterThan(300);
        assertThat(outcomes).filteredOn(Analysis.Outcome.IMPOSSIBLE::equals).hasSizeGreaterThan(300);
    }

    private static Analysis.Outcome checkAgainstBruteForce(Position position) {
        Analysis analysis = analyse(position);
        var truth = new BruteForce(position);
        if (truth.layouts == 0) {
            assertThat(analysis.outcome()).as("%s", position).isEqualTo(Analysis.Outcome.IMPOSSIBLE);
            return analysis.outcome();
        }
        assertThat(analysis.outcome()).as("%s", position).isEqualTo(Analysis.Outcome.SOLVED);
        assertThat(Math.exp(analysis.odds().logCount()))
                .as("layouts of %s", position)
                .isCloseTo(truth.layouts, within(1e-6));
        for (int cell : position.grid().cells()) {
            int mined = truth.minedIn[cell];
            assertThat(analysis.chance(cell))
                    .as("chance of %d in %s", cell, position)
                    .isCloseTo((double) mined / truth.layouts, within(1e-9));
            assertThat(analysis.isSafe(cell))
                    .as("%d is safe in %s", cell, position)
                    .isEqualTo(mined == 0);
            assertThat(analysis.isMine(cell))
                    .as("%d is a mine in %s", cell, position)
                    .isEqualTo(mined == truth.layouts);
        }
        return analysis.outcome();
    }

    @ParameterizedTest
    @CsvSource({
        "1F?/12?/???, 2, Satisfied",
        "1??/12?/???, 2, Crowded",
        "1??/12?/F??, 2, WrongFlag",
        "1F??, 1, AllFound",
        "1F, 1, AllFound",
        "1F??, 3, AllMines",
        "?1F??, 3, Counted",
        "1F???, 3, Guess",
        "1111/????/????, 3, Contained",
        "1?/??/??, 2, Guess"
    })
    void theSimplestDeductionIsGiven(String rows, int mines, String deduction) {
        assertThat(hint(rows, mines).getClass().getSimpleName()).isEqualTo(deduction);
    }

    @Test
    void ofEquallySimpleHintsTheNearestToTheLastClickIsGiven() {
        MinesGame game = gameWith("o*....*o");
        assertThat(hint(game).cells()).containsExactly(game.field().grid().cell(6, 0));
    }

    @Test
    void hintsAreTrueAndAGuessComesOnlyWhenNothingIsCertain() {
        var seen = new HashSet<String>();
        for (int seed = 0; seed < 300; seed++) {
            MinesGame game = Games.random(new Size(9, 9, 18), true, seed);
            move(game, Move.Kind.OPEN, 4, 4);
            while (game.state() == State.PLAY) {
                Hint hint = Games.hint(game);
                seen.add(hint.getClass().getSimpleName() + " " + hint.verdict());
                if (hint instanceof Hint.Guess) {
                    Analysis odds = Games.analysis(game);
                    assertThat(IntStream.of(game.field().grid().cells()))
                            .noneMatch(cell -> !game.field().isOpen(cell) && odds.isSafe(cell));
                } else {
                    assertThat(hint.cells())
                            .isNotEmpty()
                            .allMatch(cell ->
                                    game.field().layout().isMine(cell) == (hint.verdict() == Hint.Verdict.MINE));
                    assertThat(hint.numbers()).allMatch(game.field()::isOpen);
                }
                follow(game, hint);
            }
        }
        assertThat(seen).contains("Overflowing MINE", "Combined SAFE", "Combined MINE", "Counted SAFE", "Counted MINE");
    }

    @Test
    void aPositionTooHardToCountIsNotCalledImpossible() {
        MinesGame game = Games.tooHardToCount();
        assertThat(analyse(Position.of(game)).outcome()).isEqualTo(Analysis.Outcome.TOO_HARD);
        assertThat(hint(game)).isEqualTo(new Hint.TooHard());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a number with too few cells, 2?, 1",
        "a number with no cells, 10?, 1",
        "two numbers that disagree, 0?1, 1",
        "too few mines for the numbers, 1??1, 1",
        "too many mines for the cells, 1?0?, 3",
        "a total that only counting rules out, ?1???1?, 1"
    })
    void anImpossiblePositionIsNotCalledTooHard(String fault, String row, int mines) {
        Position position = Position.drawn(row, mines);
        Analysis analysis = analyse(position);
        assertThat(analysis.outcome()).as(fault).isEqualTo(Analysis.Outcome.IMPOSSIBLE);
        assertThat(IntStream.of(position.grid().cells()).mapToDouble(analysis::chance))
                .allMatch(chance -> chance.isNaN());
        assertThat(hint(row, mines)).isEqualTo(new Hint.Impossible());
    }

    @Test
    void chancesAddUpToTheMinesOnTheLargestBoard() {
        Layout layout = Layout.random(new Size(100, 100, 2000), 103, true, new Rng(1));
        var game = new MinesGame(layout);
        IntStream.of(layout.grid().cells())
                .filter(cell -> cell % 17 == 0 && !layout.isMine(cell))
                .forEach(cell -> move(game, Move.Kind.OPEN, cell));
        Analysis analysis = analyse(Position.of(game));
        assertThat(IntStream.of(layout.grid().cells())
                        .mapToDouble(analysis::chance)
                        .sum())
                .isCloseTo(2000, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"9, 9, 10", "9, 9, 30", "30, 16, 99", "16, 16, 70", "1, 12, 3", "3, 3, 8", "5, 5, 16"})
    void aNoGuessBoardIsClearedByHintsAloneFromAnyStart(int width, int height, int mines) {
        var size = new Size(width, height, mines);
        for (int seed = 0; seed < 12; seed++) {
            var rng = new Rng(seed);
            int first = mines == 16 ? size.grid().cell(2, 2) : size.grid().cells()[rng.below(width * height)];
            var generator = new NoGuess(size, first, rng);
            generator.finish();
            var game = new MinesGame(generator.layout());
            move(game, Move.Kind.OPEN, first);
            while (game.state() == State.PLAY) {
                Hint hint = hint(game);
                assertThat(hint).isNotInstanceOf(Hint.Guess.class);
                follow(game, hint);
            }
            assertThat(game.state()).isEqualTo(State.WIN);
            assertThat(generator.layout().size()).isEqualTo(size);
        }
    }

    @Test
    void anImpossibleNoGuessBoardIsNeverHandedOut() {
        var generator = new NoGuess(new Size(2, 2, 1), 5, new Rng(1));
        assertThat(IntStream.range(0, 500)).allMatch(step -> generator.step());
    }
}
