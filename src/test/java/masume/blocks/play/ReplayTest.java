package masume.blocks.play;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
    private static List<Object> stateOf(Run run) {
        Game game = run.game();
        return Arrays.asList(
                Games.picture(game),
                game.piece(),
                game.held(),
                game.tally(),
                game.phase(),
                game.millis(),
                run.technique().keys(),
                run.technique().faults());
    }

    @ParameterizedTest
    @MethodSource("masume.blocks.Mode#games")
    void aReplayEndsInTheSameStateAsItsGame(Mode mode) {
        for (int seed = 0; seed < 40; seed++) {
            var setup = new Setup(mode, seed * 0x3fffffff, 1 + seed % 20);
            Run run = seed < 36 ? Players.mashing(setup) : Players.clumsy(setup, 60_000);
            assertThat(stateOf(Players.endOf(Replay.decode(run.replay().encode()))))
                    .isEqualTo(stateOf(run));
        }
    }

    /** The oracle ticks through every millisecond, and never copies a game. */
    @ParameterizedTest
    @MethodSource("masume.blocks.Mode#games")
    void seekingAnywhereShowsWhatPlayingUpToThereDoes(Mode mode) {
        var random = new Random(mode.ordinal());
        for (int seed = 0; seed < 10; seed++) {
            var setup = new Setup(mode, seed, 1 + 2 * seed);
            Replay replay = (seed < 8 ? Players.mashing(setup) : Players.clumsy(setup, 60_000)).replay();
            var playback = Playback.judged(replay);
            playback.finish();
            for (int moment : random.ints(12, 0, replay.millis() + 1).toArray()) {
                assertThat(stateOf(playback.at(moment))).isEqualTo(stateOf(playedUpTo(replay, moment)));
            }
        }
    }

    private static Run playedUpTo(Replay replay, int moment) {
        var run = Run.judged(replay.setup());
        var steps = new Steps(replay);
        steps.readUpTo(replay.stepCount());
        for (int next = 0; next < steps.track().size() && steps.track().millis(next) <= moment; next++) {
            Games.pass(run.game(), steps.track().millis(next) - run.game().millis());
            run.apply(steps.track().input(next));
        }
        Games.pass(run.game(), moment - run.game().millis());
        return run;
    }

    @Test
    void whatNobodyCouldHavePlayedIsRefusedAtOnce() {
        assertRefused(
                "data.inhuman",
                () -> Replay.decode(
                        Players.machine(400_000, 1000, Command.TURN_LEFT).encode()));
        assertRefused(
                "data.inhuman",
                () -> Replay.decode(
                        Players.machine(4000, 10_000, Command.HARD_DROP).encode()));
    }

    @Test
    void aButtonThatFiresThirtyTimesASecondIsStillAPerson() {
        assertThat(Players.endOf(Replay.decode(Players.machine(18_000, 600_000, Command.HARD_DROP)
                                .encode()))
                        .technique()
                        .keys())
                .isGreaterThan(17_000);
    }

    @Test
    void evenAClumsySprintFitsInALink() {
        for (int seed = 0; seed < 10; seed++) {
            Run run = Players.clumsy(new Setup(Mode.SPRINT, seed, 1), 600_000);
            assertThat(run.game().phase()).isEqualTo(Game.Phase.FINISHED);
            assertThat(run.replay().encode()).hasSizeLessThan(1900);
        }
    }

    @Test
    void aCutOffLinkIsRefused() {
        String link = Players.mashing(new Setup(Mode.ULTRA, 5, 1)).replay().encode();
        assertRefused("data.damaged", () -> Replay.decode(link.substring(0, link.length() - 7)));
    }

    @Test
    void theBotSurvivesThroughOrdinaryCommands() {
        var events = new HashSet<GameEvent>();
        var game = new Game(
                new Setup(Mode.ZEN, 1, 1), event -> events.add(event instanceof GameEvent.Locked ? null : event));
        var bot = new OnePieceBot(game);
        while (game.tally().lines() < 1000) {
            game.apply(bot.nextCommand());
        }
        assertThat(events).doesNotContain(GameEvent.Simple.WIPED);
    }
}
