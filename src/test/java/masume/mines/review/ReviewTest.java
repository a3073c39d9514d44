package masume.mines.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.files.BoardFiles;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.WayOut;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    /** The rows have a slash between them. A move is o, c or f, its column and row, and perhaps the milliseconds before it. */
    private static Review review(String rows, String moves) {
        var game = new MinesGame(BoardFiles.readText(rows.replace('/', '\n')));
        for (String move : moves.split(", ")) {
            String[] parts = move.split(" ");
            int cell = game.field().grid().cell(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
            int gap = game.clicks() == 0 ? 0 : parts.length > 3 ? Integer.parseInt(parts[3]) : 200;
            game.apply(new Move(Move.Kind.values()["ocf".indexOf(parts[0])], cell, game.millis() + gap));
        }
        return reviewOf(game);
    }

    private static Review reviewOf(MinesGame game) {
        var review = new Review(game);
        review.finish();
        return review;
    }

    private static Finding last(Review review) {
        return review.finding(review.game().clicks() - 1);
    }

    private static MoveJudge judged(MinesGame game, int move) {
        MoveJudge judge = MoveJudge.of(game, move, false);
        judge.finish();
        return judge;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            o 0 3               : FIRST
            o 0 3, o 2 1        : SAFE
            o 0 3, f 1 1        : PROVEN_FLAG
            o 0 3, f 0 0        : UNPROVEN_FLAG
            o 0 3, f 2 1        : WRONG_FLAG
            o 0 3, f 1 1, f 1 1 : TAKEN_BACK
            o 0 3, f 1 1, c 0 2 : SAFE
            o 0 3, f 1 1, o 1 1 : IDLE
            o 0 3, c 0 2        : IDLE
            o 0 3, f 0 3        : IDLE
            o 0 3, o 0 3        : IDLE
            """)
    void aPlainMoveIsNamed(String moves, Finding.Plain finding) {
        assertThat(last(review("*..../.*.*./...../.....", moves))).isEqualTo(finding);
    }

    @Test
    void aNeedlessGuessComesWithASafeCellAndTheIdeaThatFindsIt() {
        Review review = review("*......*/.*.*.*../......../........", "o 0 3, o 3 0");
        var needless = (Finding.Needless) last(review);
        Layout layout = review.game().field().layout();

        assertThat(needless.chance()).isBetween(0.1, 0.9);
        WayOut wayOut = judged(review.game(), 1).wayOut();
        assertThat(wayOut.safe()).isNotEmpty().noneMatch(layout::isMine);
        assertThat(review.toPractise()).containsExactly(wayOut.idea());
    }

    @Test
    void aMineThatTookTwoNumbersIsTheReasonForTheSafeCellsThatFollow() {
        Review review = review("*..*/.**./..../....", "o 0 3, o 1 0");
        WayOut wayOut = judged(review.game(), 1).wayOut();

        assertThat(wayOut.idea()).isEqualTo(Idea.ONE_TWO_TWO_ONE);
        assertThat(wayOut.hint().verdict()).isEqualTo(Hint.Verdict.MINE);
        assertThat(wayOut.leansOn(wayOut.hint().cells().get(0))).isFalse();
    }

    @Test
    void aForcedGuessHasItsOddsAndTheLowest() {
        Review review = review(".*.../...../....*", "o 0 0, o 0 1");
        var forced = (Finding.Forced) last(review);

        assertThat(forced.chance()).isCloseTo(1.0 / 3, within(1e-9));
        assertThat(forced.lowestChance()).isCloseTo(1.0 / 11, within(1e-9));
        assertThat(review.toPractise()).containsExactly(Idea.GUESS);
    }

    @Test
    void aTossThatCannotBeAvoidedIsNotNeedlessThoughOtherCellsAreSafe() {
        assertThat(last(review("*.*.../..*.../....../....../.....*/......", "o 0 5, o 3 0, o 1 0")))
                .isEqualTo(Finding.Plain.TOSS);
    }

    @Test
    void aLongPauseIsFoundWithTheStepThatWasOpen() {
        Review review = review("*..*/.**./..../....", "o 0 3, o 0 3, o 0 3, f 1 1 5200, f 2 1");

        assertThat(IntStream.range(0, 5).filter(review.pace()::isPauseBefore)).containsExactly(3);
        assertThat(review.pace().lostMillis()).isEqualTo(5000);
        assertThat(review.toPractise()).containsExactly(Idea.ONE_TWO_TWO_ONE);
    }

    @Test
    void followingTheHintsIsNeverNeedlessOrWasted() {
        int guesses = 0;
        for (int seed = 0; seed < 40; seed++) {
            MinesGame game = Games.random(new Size(10, 8, 17), false, seed);
            Games.move(game, Move.Kind.OPEN, 0, 0);
            while (game.state() == State.PLAY) {
                Hint hint = Games.hint(game);
                Games.move(
                        game,
                        hint.verdict() == Hint.Verdict.MINE ? Move.Kind.FLAG : Move.Kind.OPEN,
                        hint.cells().get(0));
            }
            Review review = reviewOf(game);
            guesses += review.count(Finding.Grade.FORCED);

            assertThat(review.count(Finding.Grade.CERTAIN) + review.count(Finding.Grade.FORCED))
                    .isEqualTo(game.clicks() - 1);
        }
        assertThat(guesses).isGreaterThan(40);
    }

    /** The review spares itself most analyses, so each of its findings is checked against one of its own. */
    @Test
    void anyClickIsJudgedAsAFreshAnalysisWould() {
        var rng = new Rng(9);
        var grades = new HashSet<Finding.Grade>();
        for (int seed = 0; seed < 150; seed++) {
            MinesGame game = Games.random(new Size(8, 6, 9), false, seed);
            int[] cells = game.field().grid().cells();
            Games.move(game, Move.Kind.OPEN, cells[0]);
            while (game.state() == State.PLAY) {
                int cell = cells[rng.below(cells.length)];
                boolean avoids = game.field().layout().isMine(cell) && rng.below(20) > 0;
                Games.move(game, avoids ? Move.Kind.FLAG : Move.Kind.OPEN, cell);
            }
            Review review = reviewOf(game);
            for (int move = 1; move < game.clicks(); move++) {
                grades.add(review.finding(move).grade());
                MoveJudge judge = judged(game, move);
                assertThat(review.finding(move)).isEqualTo(judge.finding());
                checkOpening(judge, game.move(move));
            }
        }
        assertThat(grades).containsExactlyInAnyOrder(Finding.Grade.values());
    }

    private static void checkOpening(MoveJudge judge, Move move) {
        MinesGame before = judge.before();
        Finding finding = judge.finding();
        if (move.kind() != Move.Kind.OPEN || !before.field().canOpen(move.cell())) {
            return;
        }
        var analysis = new Analysis(Position.of(before));
        analysis.finish();
        boolean anySafe = IntStream.of(before.field().grid().cells())
                .anyMatch(cell -> !before.field().isOpen(cell) && analysis.isSafe(cell));
        if (finding == Finding.Plain.TOSS) {
            assertThat(analysis.chance(move.cell())).isCloseTo(0.5, within(1e-9));
            return;
        }
        assertThat(finding.grade())
                .isEqualTo(
                        analysis.isSafe(move.cell())
                                ? Finding.Grade.CERTAIN
                                : anySafe || analysis.isMine(move.cell())
                                        ? Finding.Grade.NEEDLESS
                                        : Finding.Grade.FORCED);
        if (finding instanceof Finding.Needless) {
            assertThat(judge.wayOut().safe())
                    .isNotEmpty()
                    .allMatch(cell -> !before.field().isOpen(cell) && analysis.isSafe(cell));
        }
    }

    @Test
    void aPositionTooHardToCountIsNotCalledAForcedGuess() {
        MinesGame game = Games.tooHardToCount();
        Layout layout = game.field().layout();
        Games.move(
                game,
                Move.Kind.OPEN,
                IntStream.of(layout.grid().cells())
                        .filter(layout::isMine)
                        .findFirst()
                        .orElseThrow());
        assertThat(judged(game, game.clicks() - 1).finding()).isEqualTo(Finding.Plain.TOO_HARD);
    }

    @Test
    void aSlowReviewEndsInItsTimeAndMarksWhatItHasSkippedAllOverTheGame() {
        MinesGame game = Games.tooHardToCount();
        var review = new Review(game);
        int millis = 0;
        for (; review.step(); millis += 5) {
            review.spend(5);
        }
        assertThat(millis).isLessThan(10_100);
        int half = game.clicks() / 2;
        for (int from : new int[] {1, half}) {
            assertThat(IntStream.range(from, from + half - 1).mapToObj(review::finding))
                    .contains(Finding.Plain.SKIPPED);
        }
    }
}
