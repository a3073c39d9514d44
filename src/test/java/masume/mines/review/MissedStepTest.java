package masume.mines.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.mines.Games;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.hint.Hinter;
import masume.mines.solver.hint.Idea;
import org.junit.jupiter.api.Test;

class MissedStepTest {
    @Test
    void aCutHasAnAnswerAndNeedsTheIdeaThatTheGameDid() {
        int steps = 0;
        int cut = 0;
        for (int seed = 1000; seed < 1020; seed++) {
            MinesGame game = Games.random(Level.EXPERT.size(), true, seed);
            Games.move(game, Move.Kind.OPEN, 15, 8);
            for (Hinter next = Games.hinter(game);
                    game.state() == State.PLAY && next.idea() != Idea.GUESS;
                    next = Games.hinter(game)) {
                int move = game.clicks();
                Games.follow(game, next.hint());
                var step = new MissedStep(game, move);
                if (!next.idea().takesOneNumber() && hadSafeCell(game, move)) {
                    step.finish();
                    steps++;
                    cut += step.puzzle() != null && check(step) ? 1 : 0;
                }
            }
        }
        assertThat(cut).isGreaterThan(100).isGreaterThan(steps * 9 / 10);
    }

    /** Tells whether it is small. */
    private static boolean check(MissedStep step) {
        var judge = new Judge(PuzzleText.read(step.puzzle().lines()));
        judge.finish();
        judge.check();
        assertThat(judge.doubtsFlags()).isFalse();
        assertThat(judge.answers()).isPositive();
        if (!step.idea().takesOneNumber() && step.idea() != Idea.COUNTING) {
            Knowledge seen = Knowledge.seenIn(judge.position());
            assertThat(IntStream.of(seen.grid().cells()).mapToObj(seen::single))
                    .noneMatch(Hint.Satisfied.class::isInstance);
        }
        return step.puzzle().width() <= 9;
    }

    private static boolean hadSafeCell(MinesGame game, int move) {
        MoveJudge judge = MoveJudge.of(game, move, false);
        judge.finish();
        return !judge.safeCells().isEmpty();
    }
}
