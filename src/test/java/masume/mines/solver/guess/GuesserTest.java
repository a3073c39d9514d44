package masume.mines.solver.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.HintPlayer;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Hinter;
import org.junit.jupiter.api.Test;

class GuesserTest {
    /** Plays by brute force, with no shortcut: a layout is a set of bits over the covered cells. */
    private static final class Oracle {
        final int[] covered;
        final Grid grid;
        final List<Integer> layouts = new ArrayList<>();
        final Map<String, Integer> known = new HashMap<>();

        Oracle(Position position) {
            grid = position.grid();
            covered = IntStream.of(grid.cells())
                    .filter(cell -> !position.isOpen(cell))
                    .toArray();
            IntStream.range(0, 1 << covered.length)
                    .filter(bits -> Integer.bitCount(bits) == position.mines())
                    .filter(bits -> IntStream.of(grid.cells())
                            .filter(position::isOpen)
                            .allMatch(cell -> around(cell, bits) == position.number(cell)))
                    .forEach(layouts::add);
        }

        int around(int cell, int bits) {
            return (int) IntStream.range(0, covered.length)
                    .filter(i -> (bits >> i & 1) == 1 && grid.distance(cell, covered[i]) == 1)
                    .count();
        }

        int wins(List<Integer> left, int opened) {
            String key = opened + " " + left;
            if (left.size() > 1 && !known.containsKey(key)) {
                known.put(
                        key,
                        IntStream.range(0, covered.length)
                                .filter(i -> (opened >> i & 1) == 0)
                                .map(i -> winsAfter(i, left, opened))
                                .max()
                                .orElseThrow());
            }
            return known.getOrDefault(key, left.size());
        }

        int winsAfter(int index, List<Integer> left, int opened) {
            return left.stream()
                    .filter(bits -> (bits >> index & 1) == 0)
                    .collect(Collectors.groupingBy(bits -> around(covered[index], bits)))
                    .values()
                    .stream()
                    .mapToInt(part -> wins(part, opened | 1 << index))
                    .sum();
        }
    }

    @Test
    void inASmallEndgameNoOtherGuessWinsMoreLayouts() {
        int checked = 0;
        int tosses = 0;
        int notSafest = 0;
        for (int seed = 0; seed < 1500; seed++) {
            MinesGame game = Games.random(new Size(4, 4, 4), false, seed);
            Games.move(game, Move.Kind.OPEN, seed % 4, 0);
            while (game.state() == State.PLAY) {
                Hint hint = Games.hint(game);
                if (hint instanceof Hint.Guess guess && game.field().openCells() >= 6) {
                    var oracle = new Oracle(Position.of(game));
                    int index = Arrays.binarySearch(oracle.covered, guess.cell());
                    assertThat(oracle.winsAfter(index, oracle.layouts, 0))
                            .as("%s", Position.of(game))
                            .isEqualTo(oracle.wins(oracle.layouts, 0));
                    Analysis odds = Games.analysis(game);
                    double risk = odds.chance(guess.cell());
                    checked++;
                    tosses += guess.toss() ? 1 : 0;
                    notSafest += IntStream.of(oracle.covered).anyMatch(cell -> odds.chance(cell) < risk - 1e-9) ? 1 : 0;
                }
                Games.follow(game, hint);
            }
        }
        assertThat(checked).isGreaterThan(300);
        assertThat(tosses).isGreaterThan(20);
        assertThat(notSafest).isGreaterThan(5);
    }

    @Test
    void aTossThatNothingCanSettleIsTakenBeforeAnySaferGuess() {
        MinesGame game = Games.gameWith("""
                .*F...*...*.....*...
                ooF.....*.....*....*
                ooo..*......*.....*.
                ooo....*..*.....*...""");
        while (Games.hint(game).verdict() != Hint.Verdict.GUESS) {
            Games.follow(game, Games.hint(game));
        }
        assertThat(Games.hint(game)).isInstanceOfSatisfying(Hint.Guess.class, guess -> {
            assertThat(guess.toss()).isTrue();
            assertThat(guess.cell())
                    .isIn(game.field().grid().cell(0, 0), game.field().grid().cell(1, 0));
        });
        assertThat(Games.analysis(game).chance(game.field().grid().cell(19, 0))).isLessThan(0.3);
    }

    @Test
    void theBenchmarksPlayerEndsEachGameAsTheHintsDo() {
        var player = new HintPlayer();
        for (int seed = 0; seed < 60; seed++) {
            MinesGame fast = Games.random(new Size(12, 10, 25), seed % 2 == 0, seed);
            Games.move(fast, Move.Kind.OPEN, 0, 0);
            MinesGame slow = fast.rewound(1);
            while (slow.state() == State.PLAY) {
                Games.follow(slow, Games.hint(slow));
            }

            assertThat(player.wins(fast)).isEqualTo(slow.state() == State.WIN);
            assertThat(Games.picture(fast)).isEqualTo(Games.picture(slow).replace('F', '#'));
        }
    }

    @Test
    void aGuessOnTheLargestAndDensestBoardTakesFewSteps() {
        MinesGame game = Games.random(new Size(100, 100, 5000), false, 2);
        Games.move(game, Move.Kind.OPEN, 50, 50);
        var hinter = new Hinter(Position.of(game), 0);

        assertThat(IntStream.range(0, 30_000).anyMatch(step -> !hinter.step())).isTrue();
        assertThat(hinter.hint()).isInstanceOf(Hint.Guess.class);
    }
}
