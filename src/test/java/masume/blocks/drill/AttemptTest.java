package masume.blocks.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.blocks.Command;
import masume.blocks.Games;
import masume.blocks.drill.Attempt.Outcome;
import masume.core.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttemptTest {
    private static final String SLOT = "/XXXX....../XXX...XXXX/XXXX.XXXXX";

    private static Drill drill(String lines) {
        return DrillText.read(lines.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "goal: tsd/queue: T/solution: T2@4,1" + SLOT + " | SOLVED",
                "goal: tss/queue: T/solution: T2@4,1" + SLOT + " | OUT_OF_PIECES",
                "goal: tsd/queue: T/solution: T2@4,1/XXX...XXXX/XXXX.XXXXX | OUT_OF_PIECES",
                "goal: 2/queue: OT/solution: T2@4,1" + SLOT + " | SOLVED",
                "goal: 2/queue: O/hold: T/solution: O0@9,3 T2@4,1" + SLOT + " | SOLVED",
                "goal: 2/queue: OOT/solution: T2@4,1" + SLOT + " | OPEN",
                "goal: pc/queue: I/solution: I0@1,1/....XXXXXX | SOLVED",
                "goal: pc/queue: I/solution: I0@1,1/.........X/....XXXXXX | OUT_OF_PIECES",
                "goal: 1/queue: I/solution: I0@1,1/XXXXXXXXX./....XXXXXX | OPEN",
                "queue: I/solution: I0@1,1 | PLAYED_OUT"
            })
    void aSolutionIsKeyedInAndJudged(String lines, Outcome outcome) {
        assertThat(Attempt.ofSolution(drill(lines)).outcome()).isEqualTo(outcome);
    }

    @Test
    void aShapeMayBeBuiltInAnyOrderButNothingOutsideIt() {
        var attempt = new Attempt(drill("goal: shape/queue: OO/solution: O0@3,1 O0@5,1"), 0, 0, (event, game) -> {});
        drop(attempt, 0);
        assertThat(drop(attempt, 2)).isEqualTo(Outcome.SOLVED);

        attempt.goTo(1);

        assertThat(drop(attempt, 3)).isEqualTo(Outcome.ASTRAY);
    }

    private static Outcome drop(Attempt attempt, int stepsLeft) {
        IntStream.range(0, stepsLeft).forEach(step -> attempt.run().apply(Command.LEFT));
        attempt.run().apply(Command.HARD_DROP);
        attempt.judge();
        return attempt.outcome();
    }

    @Test
    void aFieldWithoutRoomEndsAtOnce() {
        assertThat(new Attempt(drill("queue: T" + "/XXXXXXXXX.".repeat(23)), 0, 0, (event, game) -> {}).outcome())
                .isEqualTo(Outcome.TOPPED_OUT);
    }

    /** So whatever an author plays and keeps can be shown. */
    @Test
    void everyPlaceThatRandomKeysReachHasARoute() {
        var random = new Rng(3);
        Command[] moves = {
            Command.LEFT,
            Command.RIGHT,
            Command.TURN_LEFT,
            Command.TURN_RIGHT,
            Command.HALF_TURN,
            Command.SOFT_DROP,
            Command.SOFT_DROP
        };
        for (int seed = 0; seed < 30; seed++) {
            Drill free = drill("goal: none" + SLOT);
            var attempt = new Attempt(free, 0, seed, (event, game) -> {});
            while (attempt.turn() < 6) {
                IntStream.range(0, 150).forEach(key -> attempt.run().apply(moves[random.below(moves.length)]));
                drop(attempt, 0);
            }

            Attempt shown = Attempt.ofSolution(Fumen.readEither(Fumen.write(free.solvedBy(attempt.placed()))));

            assertThat(Games.picture(shown.game())).isEqualTo(Games.picture(attempt.game()));
        }
    }
}
