package masume.mines.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import masume.mines.Games;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Hint;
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
                if (!next.idea().takesOneNumber() && showsMissedStep(game, move)) {
                    var step = new MissedStep(game, move);
                    step.finish();
                    steps++;
                    cut += step.puzzle() != null && check(step) ? 1 : 0;
                }
            }
        }
        assertThat(cut).isGreaterThan(100).isGreaterThan(steps * 9 / 10);
    }

    /** Tells whether one number is not enough for it. */
    private static boolean check(MissedStep step) {
        var judge = new Judge(PuzzleText.read(step.puzzle().lines()));
        judge.finish();
        judge.check();
        assertThat(judge.doubtsFlags()).isFalse();
        assertThat(step.puzzle().width()).isLessThanOrEqualTo(9);
        Hint plainest = judge.plainestAnswer(cell -> false);
        assertThat(plainest.numbers()).allMatch(number -> judge.position().number(number) > 0);
        return plainest.numbers().size() != 1;
    }

    private static boolean showsMissedStep(MinesGame game, int move) {
        MoveJudge judge = MoveJudge.of(game, move, true);
        judge.finish();
        return judge.showsMissedStep();
    }

    @Test
    void aPlainMineComesBackUnderTheIdeaThatTheEndingNames() {
        var ideas = new ArrayList<Idea>();
        int losses = 0;
        for (int seed = 1000; seed < 1200; seed++) {
            MinesGame game = Games.random(Level.EXPERT.size(), true, seed);
            Games.move(game, Move.Kind.OPEN, 15, 8);
            Hinter next = Games.hinter(game);
            for (;
                    game.state() == State.PLAY && next.idea() != Idea.GUESS && !isPlainMine(next, seed);
                    next = Games.hinter(game)) {
                Games.follow(game, next.hint());
            }
            if (game.state() == State.PLAY && next.idea() != Idea.GUESS) {
                Games.move(game, Move.Kind.OPEN, next.hint().cells().get(0));
                losses++;
                MoveJudge judge = MoveJudge.of(game, game.clicks() - 1, false);
                judge.finish();
                var step = new MissedStep(game, game.clicks() - 1);
                step.finish();
                if (step.puzzle() != null) {
                    check(step);
                    assertThat(step.idea()).isEqualTo(judge.missed());
                    assertThat(step.puzzle().ask()).isEqualTo(judge.plainMine() == null ? Ask.SAFE : Ask.MINE);
                    ideas.add(step.idea());
                }
            }
        }
        assertThat(ideas).hasSizeGreaterThan(losses * 9 / 10).contains(Idea.NUMBER, Idea.ONE_TWO);
    }

    private static boolean isPlainMine(Hinter next, int seed) {
        return next.hint() instanceof Hint.Overflowing || (seed % 2 == 0 && next.hint() instanceof Hint.Crowded);
    }
}
