package masume.mines.solver;

import static masume.mines.Games.follow;
import static masume.mines.Games.gameWith;
import static masume.mines.Games.hint;
import static masume.mines.Games.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Game;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Move;
import masume.mines.Size;
import masume.mines.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    /** Tries every layout of the covered cells. The last number is how many fit; the others, how many mine each cell. */
    private static double[] bruteForce(Game game) {
        Grid grid = game.field().grid();
        int[] covered = IntStream.of(grid.cells())
                .filter(cell -> !game.field().isOpen(cell))
                .toArray();
        double[] counts = new double[grid.capacity() + 1];
        for (int bits = 0; bits < 1 << covered.length; bits++) {
            if (Integer.bitCount(bits) != game.field().size().mines()) {
                continue;
            }
            int[] mined = new int[grid.capacity()];
            for (int i = 0; i < covered.length; i++) {
                mined[covered[i]] = bits >> i & 1;
            }
            if (IntStream.of(grid.cells())
                    .filter(game.field()::isOpen)
                    .allMatch(cell -> IntStream.of(grid.around())
                                    .map(offset -> mined[cell + offset])
                                    .sum()
                            == game.cell(cell).count())) {
                IntStream.of(covered).forEach(cell -> counts[cell] += mined[cell]);
                counts[grid.capacity()]++;
            }
        }
        return counts;
    }

    @Test
    void chancesAndCertaintiesAreThoseOfBruteForce() {
        var rng = new Rng(1);
        int checked = 0;
        for (int seed = 0; seed < 500; seed++) {
            Game game = Games.random(new Size(3 + rng.below(5), 3, 2 + rng.below(6)), false, seed);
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
                checkAgainstBruteForce(game);
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(350);
    }

    private static void checkAgainstBruteForce(Game game) {
        var analysis = new Analysis(game);
        analysis.finish();
        double[] counts = bruteForce(game);
        double layouts = counts[counts.length - 1];
        assertThat(Math.exp(analysis.odds.logCount())).isCloseTo(layouts, within(1e-6));
        for (int cell : game.field().grid().cells()) {
            assertThat(analysis.chance(cell)).isCloseTo(counts[cell] / layouts, within(1e-9));
            assertThat(List.of(analysis.isSafe(cell), analysis.isMine(cell)))
                    .containsExactly(counts[cell] == 0, counts[cell] == layouts);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "oF./oo./..*, SATISFIED",
        "o*./oo./..*, CROWDED",
        "o*./oo./f.*, WRONG_FLAG",
        "oF.., ALL_FOUND",
        ".oF**, COUNTED_MINE",
        "oF**., GUESS",
        "oooo/*..*/.*.., CONTAINED",
        "o*/../.*, GUESS"
    })
    void theSimplestReasonIsGiven(String picture, Hint.Reason reason) {
        assertThat(hint(gameWith(picture.replace('/', '\n'))).reason()).isEqualTo(reason);
    }

    @Test
    void hintsAreTrueAndAGuessComesOnlyWhenNothingIsCertain() {
        var seen = new HashSet<Hint.Reason>();
        for (int seed = 0; seed < 300; seed++) {
            Game game = Games.random(new Size(9, 9, 18), true, seed);
            move(game, Move.Kind.OPEN, 4, 4);
            while (game.state() == State.PLAY) {
                var hinter = new Hinter(game);
                hinter.finish();
                Hint hint = hinter.hint();
                seen.add(hint.reason());
                if (hint.reason() == Hint.Reason.GUESS) {
                    assertThat(game.field().grid().cells())
                            .satisfies(cells -> assertThat(IntStream.of(cells))
                                    .noneMatch(cell -> !game.field().isOpen(cell)
                                            && hinter.analysis().isSafe(cell)));
                } else {
                    assertThat(IntStream.of(hint.cells()))
                            .isNotEmpty()
                            .allMatch(cell -> game.field().layout().isMine(cell)
                                    == hint.reason().findsMines());
                    assertThat(IntStream.of(hint.numbers())).allMatch(game.field()::isOpen);
                }
                follow(game, hint);
            }
        }
        assertThat(seen)
                .contains(
                        Hint.Reason.OVERFLOWING,
                        Hint.Reason.COMBINED_SAFE,
                        Hint.Reason.COMBINED_MINE,
                        Hint.Reason.COUNTED_SAFE);
    }

    @Test
    void aPositionTooHardToCountSaysSo() {
        Layout layout = Layout.random(new Size(60, 60, 1200), 63, false, new Rng(1));
        var game = new Game(layout);
        for (int cell : layout.grid().cells()) {
            boolean spaced = layout.grid().x(cell) % 2 == 1 && layout.grid().y(cell) % 2 == 1;
            if (spaced && !layout.isMine(cell) && layout.count(cell) > 1) {
                move(game, Move.Kind.OPEN, cell);
            }
        }
        var analysis = new Analysis(game);
        analysis.finish();
        assertThat(analysis.isComplete()).isFalse();
    }

    @Test
    void chancesAddUpToTheMinesOnTheLargestBoard() {
        Layout layout = Layout.random(new Size(100, 100, 2000), 103, true, new Rng(1));
        var game = new Game(layout);
        IntStream.of(layout.grid().cells())
                .filter(cell -> cell % 17 == 0 && !layout.isMine(cell))
                .forEach(cell -> move(game, Move.Kind.OPEN, cell));
        var analysis = new Analysis(game);
        analysis.finish();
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
            var game = new Game(generator.layout());
            move(game, Move.Kind.OPEN, first);
            while (game.state() == State.PLAY) {
                Hint hint = hint(game);
                assertThat(hint.reason()).isNotEqualTo(Hint.Reason.GUESS);
                follow(game, hint);
            }
            assertThat(List.<Object>of(game.state(), generator.layout().size())).containsExactly(State.WIN, size);
        }
    }

    @Test
    void anImpossibleNoGuessBoardIsNeverHandedOut() {
        var generator = new NoGuess(new Size(2, 2, 1), 5, new Rng(1));
        assertThat(IntStream.range(0, 500)).allMatch(step -> generator.step());
    }
}
