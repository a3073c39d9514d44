package masume.bench;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.OnePieceBot;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.mines.Games;
import masume.mines.HintPlayer;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How well the solver and the bot play, on the JVM. */
class RulesBenchmark {
    /** Seeds below this have been used to choose the guesser's weights. */
    private static final int FIRST_FRESH_SEED = 50_000_000;

    private static final int GAMES = 100_000;

    @ParameterizedTest
    @CsvSource({"a safe corner, false, 0, 41", "'an opening at (3,3)', true, 3, 54.3"})
    void expertGamesWonByFollowingTheHints(String start, boolean opening, int place, double percent) {
        var player = new HintPlayer();
        int first = FIRST_FRESH_SEED + (opening ? GAMES : 0);
        long won = IntStream.range(first, first + GAMES)
                .parallel()
                .filter(seed -> {
                    MinesGame game = Games.random(Level.EXPERT.size(), opening, seed);
                    Games.move(game, Move.Kind.OPEN, place, place);
                    return player.wins(game);
                })
                .count();
        double rate = (double) won / GAMES;
        double margin = 1.96 * Math.sqrt(rate * (1 - rate) / GAMES);
        Figure.report(
                "Expert games won by hints from " + start,
                "> " + percent + "%",
                Result.of(100 * rate > percent, "%.2f%% ± %.2f (JVM)", 100 * rate, 100 * margin));
    }

    @Test
    void theBotSurvives() {
        long survived = IntStream.range(0, 10)
                .parallel()
                .filter(seed -> {
                    var wiped = new AtomicBoolean();
                    var game = new Game(
                            new Setup(Mode.ZEN, seed, 1),
                            event -> wiped.compareAndSet(false, event == GameEvent.Simple.WIPED));
                    var bot = new OnePieceBot(game);
                    while (game.tally().lines() < 100_000 && !wiped.get()) {
                        game.apply(bot.nextCommand());
                    }
                    return !wiped.get();
                })
                .count();
        Figure.report(
                "Seeds on which the bot clears 100,000 lines",
                "10 of 10",
                Result.of(survived == 10, "%d of 10 (JVM)", survived));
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
        Figure.report(
                "Longest of 100 sprint replays",
                "≤ 2,000 characters",
                Result.of(longest <= 2000, "%,d (JVM)", longest));
    }
}
