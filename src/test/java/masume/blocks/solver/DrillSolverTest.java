package masume.blocks.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.QueuePattern;
import masume.blocks.play.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrillSolverTest {
    private static Solver solve(Drill drill) {
        Solver solver = Solver.of(drill, new Run(drill.start(), 0).game(), List.of());
        solver.finish();
        return solver;
    }

    private static Attempt.Outcome outcomeOf(Drill drill, Solver solver) {
        Drill solved = drill.solvedBy(solver.solution());
        return drill.shape() == null || solved.shape().hasShapeOf(drill.shape())
                ? Attempt.ofSolution(solved).outcome()
                : Attempt.Outcome.ASTRAY;
    }

    /** Full rows, out of which two pieces have been cut, and now and then some cells more. */
    private static Drill randomDrill(Aim aim, Random random) {
        int height = 2 + random.nextInt(2);
        Field field = Field.of(height, cell -> Tile.GARBAGE);
        var queue = new ArrayList<Shape>();
        int left = random.nextInt(6);
        for (int tries = 0; queue.size() < 2 && tries < 200; tries++) {
            Shape shape = queue.isEmpty() && aim.spin() != Spin.NONE ? Shape.T : Shape.values()[random.nextInt(7)];
            var piece = new Piece(shape, random.nextInt(4), left + random.nextInt(4), random.nextInt(height));
            if (new Field().fits(piece) && field.without(piece).with(piece).hasShapeOf(field)) {
                field = field.without(piece);
                queue.add(0, shape);
            }
        }
        for (int cells = aim.kind() == Aim.Kind.PC ? 0 : random.nextInt(5); cells > 0; cells--) {
            boolean roof = random.nextBoolean();
            field = field.with(left + random.nextInt(5), roof ? height : height - 1, roof ? Tile.GARBAGE : Tile.EMPTY);
        }
        queue.set(0, random.nextInt(4) == 0 ? Shape.values()[random.nextInt(7)] : queue.get(0));
        Collections.shuffle(queue, random);
        Shape held = random.nextBoolean() && queue.size() > 1 ? queue.remove(0) : null;
        return new Drill("", aim, new Start(field.withoutFullRows(), queue, held), List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 lines", "mini", "tss", "tsd", "pc"})
    void onSmallRandomDrillsItAgreesWithBruteForce(String goal) {
        var random = new Random(1);
        var verdicts = new HashSet<Solver.Verdict>();
        for (int i = 0; i < 40; i++) {
            verdicts.add(checkAgainstBruteForce(
                    randomDrill(Setups.drill("goal: " + goal).aim(), random)));
        }
        assertThat(verdicts).containsExactlyInAnyOrder(Solver.Verdict.SOLVED, Solver.Verdict.IMPOSSIBLE);
    }

    private static Solver.Verdict checkAgainstBruteForce(Drill drill) {
        Solver solver = solve(drill);
        boolean solvable = BruteForce.solves(drill, true);
        assertThat(solver.verdict())
                .as(DrillWriter.write(drill))
                .isEqualTo(solvable ? Solver.Verdict.SOLVED : Solver.Verdict.IMPOSSIBLE);
        if (solvable) {
            assertThat(outcomeOf(drill, solver)).as(DrillWriter.write(drill)).isEqualTo(Attempt.Outcome.SOLVED);
        }
        return solver.verdict();
    }

    @ParameterizedTest
    @CsvSource({"SZ, IMPOSSIBLE", "SJ, SOLVED", "OS, IMPOSSIBLE", "ZT, SOLVED"})
    void aCleanStackAgreesWithBruteForce(String queue, Solver.Verdict verdict) {
        assertThat(checkAgainstBruteForce(Setups.drill("goal: 2 clean/queue: " + queue)))
                .isEqualTo(verdict);
    }

    @Test
    void aShapeAgreesWithBruteForceForEachPairOfPieces() {
        Drill box = Setups.drill("goal: shape/solution: J0@1,1 J2@2,1");
        QueuePattern pairs = Setups.drill("queue: [IOJL],[IOJL]").queues();

        assertThat(IntStream.range(0, pairs.count())
                        .filter(number -> checkAgainstBruteForce(box.dealing(pairs.queue(number), null))
                                == Solver.Verdict.SOLVED))
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "goal: pc/queue: LSIOZJTTSLO",
                "goal: tsd/queue: ITLOSZJ",
                "goal: tst/queue: T/XXXX....../XXX......./XXX.XXXXXX/XXX..XXXXX/XXX.XXXXXX",
                "goal: 100 lines",
                "goal: pc/queue: III/....XXXXXX/XXXXXX..../....XXXXXX",
                "goal: pc/queue: IIIIIIIII/XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX."
            })
    void aLargerDrillIsSolved(String lines) {
        Drill drill = Setups.drill(lines);

        assertThat(solve(drill).verdict()).isEqualTo(Solver.Verdict.SOLVED);
    }

    @Test
    void aShapeWhoseMissingCellsAreNoMultipleOfFourIsNotTiled() {
        Drill drill = Setups.drill("goal: shape/queue: IO/XXXXXX..../solution: O0@1,2");
        Solver solver =
                Solver.of(drill, new Run(new Start(new Field(), drill.start().queue(), null), 0).game(), List.of());

        solver.finish();

        assertThat(solver.verdict()).isEqualTo(Solver.Verdict.IMPOSSIBLE);
    }

    @Test
    void tooFewPiecesForACleanStackAreImpossible() {
        assertThat(solve(Setups.drill("goal: 8 clean/queue: TIOSZJL")).verdict())
                .isEqualTo(Solver.Verdict.IMPOSSIBLE);
    }

    @Test
    void aSearchThatIsGivenUpIsNotCalledImpossible() {
        Drill drill = Setups.drill("goal: tst/queue: SZSZOOSZSZT");
        Solver solver = Solver.withoutHalfTurns(drill, new Run(drill.start(), 0).game(), 200);

        solver.finish();

        assertThat(solver.verdict()).isEqualTo(Solver.Verdict.GIVEN_UP);
    }

    static List<String> rates() {
        return Setups.RATES;
    }

    @ParameterizedTest
    @MethodSource("rates")
    void aRateIsThatOfSolutionFinder(String lines) {
        ClearRate rate = Setups.rate(lines);

        assertThat(lines).endsWith("=" + rate.successes() + " of " + rate.total());
        assertThat(rate.failingQueues()).hasSize(rate.total() - rate.successes());
    }

    @Test
    void theFailingQueuesAreThoseThatBruteForceCannotSolve() {
        String lines = "goal: pc/queue: *p2/XXXXXX..XX/XXXXX...XX/XXXXXX...X";
        Drill drill = Setups.drill(lines);

        assertThat(Setups.rate(lines).failingQueues())
                .hasSizeBetween(1, 41)
                .isEqualTo(IntStream.range(0, 42)
                        .mapToObj(drill.queues()::queue)
                        .filter(queue -> !BruteForce.solves(drill.dealing(queue, null), false))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "queue: I/XXXXXX....,1",
        "queue: IIIIII/height: 3/XXXXXX....,1",
        "queue: OOOOO/2/..........,1",
        "queue: OOOOO/........../..........,1",
        "hold: O/queue: O/XXXXXXXXXX/XXXXXX..../XXXXXX....,1",
        "queue: S/XXXXXX....,0"
    })
    void theHeightIsWrittenOrStatedAndALowerClearCounts(String lines, int successes) {
        assertThat(Setups.rate(lines).successes()).isEqualTo(successes);
    }

    @Test
    void eachQueueThatCanBeSolvedIsDealtOnceBeforeAnyComesAgain() {
        String lines = "goal: pc/queue: [^T]p4/XX......XX/XX......XX";
        var dealer = new QueueDealer(Setups.drill(lines), 1);

        List<Drill> dealt = Stream.generate(() -> Setups.deal(dealer)).limit(72).toList();

        assertThat(dealt).allMatch(drill -> Attempt.ofSolution(drill).outcome() == Attempt.Outcome.SOLVED);
        assertThat(dealt.stream().map(drill -> drill.start().queue())).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void madeSpinsAreAllDifferentAndTakeTheirGradesPieces(int grade) {
        var dealer = new SpinDealer(grade, 1);

        List<Drill> dealt = Stream.generate(() -> Setups.deal(dealer)).limit(40).toList();

        assertThat(dealt)
                .allMatch(drill -> Attempt.ofSolution(drill).outcome() == Attempt.Outcome.SOLVED
                        && drill.solution().size() == grade + 1);
        assertThat(dealt.stream().map(DrillWriter::write)).doesNotHaveDuplicates();
    }
}
