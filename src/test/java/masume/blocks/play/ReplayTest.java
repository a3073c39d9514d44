package masume.blocks.play;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
    @EnumSource(Mode.class)
    void aReplayEndsInTheSameStateAsItsGame(Mode mode) {
        for (int seed = 0; seed < 40; seed++) {
            var setup = new Setup(mode, seed * 0x3fffffff, 1 + seed % 20);
            Run run = seed < 36 ? Players.mashing(setup) : Players.clumsy(setup, 60_000);
            assertThat(stateOf(Replay.decode(run.replay().encode()).toEnd())).isEqualTo(stateOf(run));
        }
    }

    @Test
    void seekingBackAndForthShowsTheSameMoments() {
        Replay replay = Players.clumsy(new Setup(Mode.SPRINT, 3, 1), 30_000).replay();
        Replay.Playback playback = replay.new Playback();
        for (int moment : new int[] {20_000, 5000, 5001, 29_000, 0}) {
            assertThat(stateOf(playback.at(moment))).isEqualTo(stateOf(replay.new Playback().at(moment)));
        }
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
        var bot = new Bot(game);
        while (game.tally().lines() < 1000) {
            game.apply(bot.nextCommand());
        }
        assertThat(events).doesNotContain(GameEvent.Simple.WIPED);
    }
}
