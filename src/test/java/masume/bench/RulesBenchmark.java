package masume.bench;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Bot;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.mines.Game;
import masume.mines.Games;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.State;
import org.junit.jupiter.api.Test;

/** How well the solver and the bot play, on the JVM. */
class RulesBenchmark {
    @Test
    void expertGamesWonByFollowingTheHints() {
        long won = IntStream.range(0, 10_000)
                .parallel()
                .filter(seed -> {
                    Game game = Games.random(Level.EXPERT.size(), false, seed);
                    Games.move(game, Move.Kind.OPEN, 0, 0);
                    while (game.state() == State.PLAY) {
                        Games.follow(game, Games.hint(game));
                    }
                    return game.state() == State.WIN;
                })
                .count();
        Figure.report("Expert games won by hints, of 10,000", "≥ 39%", Figure.format("%.1f%% (JVM)", won / 100.0), "");
    }

    @Test
    void theBotSurvives() {
        long survived = IntStream.range(0, 10)
                .parallel()
                .filter(seed -> {
                    var wiped = new AtomicBoolean();
                    var game = new masume.blocks.Game(
                            new Setup(Mode.ZEN, seed, 1),
                            event -> wiped.compareAndSet(false, event == GameEvent.Simple.WIPED));
                    var bot = new Bot(game);
                    while (game.tally().lines() < 100_000 && !wiped.get()) {
                        game.apply(bot.nextCommand());
                    }
                    return !wiped.get();
                })
                .count();
        Figure.report("Seeds on which the bot clears 100,000 lines", "10 of 10", survived + " of 10 (JVM)", "");
    }

    @Test
    void aSprintsLink() {
        int longest = IntStream.range(0, 100)
                .mapToObj(seed ->
                        Players.clumsy(new Setup(Mode.SPRINT, seed, 1), 600_000).replay())
                .map(Replay::encode)
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        Figure.report("Longest of 100 sprint replays", "≤ 2,000 characters", Figure.format("%,d (JVM)", longest), "");
    }
}
