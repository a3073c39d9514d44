package masume.mines.puzzle;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.MinesGame;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Counterexample;
import masume.mines.solver.hint.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    private static Judge judge(Puzzle puzzle) {
        var judge = new Judge(puzzle);
        judge.finish();
        judge.check();
        return judge;
    }

    private static Judge judge(String lines) {
        return judge(PuzzleText.read(lines.replace('/', '\n')));
    }

    /** With a star for each answer. */
    private static String answers(String lines) {
        Judge judge = judge(lines);
        Grid grid = judge.position().grid();
        return IntStream.of(grid.cells())
                .mapToObj(
                        cell -> (grid.x(cell) == 0 && grid.y(cell) > 0 ? "/" : "") + (judge.isAnswer(cell) ? "*" : "."))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ?????/11211                    | *.*.*/.....
            ask: mine/?????/11211          | .*.*./.....
            ask: all/?F???/11211           | *.***/.....
            1???                           | ....
            mines: 1/1???                  | ..**
            ask: guess/mines: 2/?1?????    | ...****
            """)
    void theAnswersAreThoseThatWereAskedFor(String puzzle, String answers) {
        assertThat(answers(puzzle)).isEqualTo(answers);
    }

    @Test
    void flagsAreMinesUnlessTheyCannotAllBe() {
        assertThat(answers("F1?")).isEqualTo("..*");
        assertThat(judge("F1?").doubtsFlags()).isFalse();
        assertThat(answers("F1F")).isEqualTo("...");
        assertThat(judge("F1F").doubtsFlags()).isTrue();
    }

    @Test
    void anImpossiblePositionIsRefusedWithItsCause() {
        assertRefused("learn.bad.number", () -> judge("??0/031"), 3, 2, 2, 2);
        assertRefused("learn.bad.numbers", () -> judge("0?1"));
        assertRefused("learn.bad.total", () -> judge("mines: 2/?1?"), 2);
        assertRefused("learn.bad.no-total", () -> judge("ask: guess/?1?"));
    }

    @Test
    void aMomentOfAGameKeepsOnlyTheFlagsThatAreProved() {
        MinesGame game = Games.gameWith("""
                .F.*f
                ooooo""");

        var maker = new PuzzleMaker(game);
        maker.finish();
        assertThat(maker.puzzle()).isEqualTo(new Puzzle("", Ask.SAFE, 2, 5, "?F???11211"));
    }

    /** Every layout of a small position is tried, with the total and without, and with some of the mines flagged. */
    @Test
    void verdictsReasonsAndCounterexamplesAgreeWithEveryLayout() {
        var random = new Rng(7);
        int certain = 0;
        for (int round = 0; round < 400; round++) {
            Puzzle puzzle = randomPuzzle(random);
            Judge judge = judge(puzzle);
            List<Integer> layouts = IntStream.range(0, 1 << 12)
                    .filter(mines -> fits(puzzle, mines))
                    .boxed()
                    .toList();
            for (int i = 0; i < 12; i++) {
                if (puzzle.symbols().charAt(i) == Position.COVERED) {
                    certain += check(judge, i, layouts) ? 1 : 0;
                }
            }
        }
        assertThat(certain).isGreaterThan(400);
    }

    /** Tells whether the cell is certain. */
    private static boolean check(Judge judge, int index, List<Integer> layouts) {
        String text = PuzzleText.write(judge.puzzle()) + "\nat " + index;
        int[] cells = judge.position().grid().cells();
        long mined = layouts.stream().filter(mines -> (mines >> index & 1) == 1).count();
        boolean certain = mined == 0 || mined == layouts.size();
        assertThat(judge.isAnswer(cells[index])).as(text).isEqualTo(certain);
        if (certain || judge.puzzle().mines() != Position.UNKNOWN_TOTAL) {
            assertThat(judge.chance(cells[index])).as(text).isCloseTo((double) mined / layouts.size(), within(1e-9));
        }
        if (certain) {
            var reason = new Reason(judge.position(), cells[index], mined > 0);
            reason.finish();
            assertThat(reason.hint().cells()).as(text).contains(cells[index]);
            assertThat(reason.hint().verdict()).as(text).isEqualTo(mined > 0 ? Hint.Verdict.MINE : Hint.Verdict.SAFE);
        }
        for (boolean mine : certain ? List.of(mined > 0) : List.of(true, false)) {
            var example = new Counterexample(judge.position(), cells[index], mine);
            example.finish();
            boolean[] found = example.mines();
            assertThat(found[cells[index]]).as(text).isEqualTo(mine);
            assertThat(layouts)
                    .as(text)
                    .contains(IntStream.range(0, 12)
                            .map(i -> found[cells[i]] ? 1 << i : 0)
                            .sum());
        }
        return certain;
    }

    /** Four by three, with a bit for each cell of a layout. */
    private static Puzzle randomPuzzle(Rng random) {
        int mines = random.next() & random.next() & 0xfff;
        var symbols = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            boolean shown = random.below(3) == 0;
            symbols.append(
                    !shown
                            ? Position.COVERED
                            : (mines >> i & 1) == 1 ? Position.FLAG : (char) ('0' + around(mines, i)));
        }
        return new Puzzle(
                "",
                Ask.ALL,
                random.below(2) == 0 ? Position.UNKNOWN_TOTAL : Integer.bitCount(mines),
                4,
                symbols.toString());
    }

    private static boolean fits(Puzzle puzzle, int mines) {
        for (int i = 0; i < 12; i++) {
            char symbol = puzzle.symbols().charAt(i);
            int actual = (mines >> i & 1) == 1 ? Position.FLAG : '0' + around(mines, i);
            if (symbol != Position.COVERED && symbol != actual) {
                return false;
            }
        }
        return puzzle.mines() == Position.UNKNOWN_TOTAL || puzzle.mines() == Integer.bitCount(mines);
    }

    private static int around(int mines, int index) {
        int count = 0;
        for (int i = 0; i < 12; i++) {
            count += Math.abs(i % 4 - index % 4) <= 1 && Math.abs(i / 4 - index / 4) <= 1 ? mines >> i & 1 : 0;
        }
        return count;
    }
}
