package masume.bench;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.BotPlayer;
import masume.blocks.bot.Skill;
import masume.blocks.play.Run;
import masume.blocks.versus.Attack;
import masume.blocks.versus.BotSetting;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How well the bot of versus plays, on the JVM. */
class BotBenchmark {
    /** Seeds below this have been used while making it. */
    private static final int FIRST_FRESH_SEED = 1_000_000;

    private static final int PIECES = 10_000;
    private static final int ROUNDS = 100;
    private static final String FIGURES = ": rounds won of 100, and their median length";

    /** By the rules of a round, so from the ninth minute on a piece falls at once. */
    @Test
    void alone() {
        List<int[]> games = IntStream.range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + 10)
                .parallel()
                .mapToObj(seed -> {
                    int[] attackAndPieces = new int[2];
                    var run = new Run(new Setup(Mode.VERSUS, seed, 1));
                    run.listen(event -> {
                        if (event instanceof GameEvent.Scored scored) {
                            attackAndPieces[0] += Attack.of(scored);
                            attackAndPieces[1]++;
                        }
                    });
                    var bot = new BotPlayer(run, Skill.FULL.level(), seed, () -> 0);
                    while (attackAndPieces[1] < PIECES && !run.game().isOver()) {
                        bot.playUntil(run.game().millis() + 1);
                    }
                    return attackAndPieces;
                })
                .toList();
        var rates =
                games.stream().mapToDouble(game -> (double) game[0] / game[1]).summaryStatistics();
        long toppedOut = games.stream().filter(game -> game[1] < PIECES).count();
        Figure.report(
                "Level 5 alone: rows a piece over 10,000 pieces, and games of 10 that topped out",
                "≥ 0.6, 0",
                Result.of(
                        rates.getMin() >= 0.6 && toppedOut == 0,
                        "%.3f to %.3f, %d (JVM)",
                        rates.getMin(),
                        rates.getMax(),
                        toppedOut));
    }

    @Test
    void againstTheOnePieceBot() {
        report(
                "Level 5 against the one-piece bot at its speed",
                95,
                Matches.bot(Skill.FULL),
                Matches.onePiece(Skill.FULL.level().millisPerPiece()));
        Figure.note(
                "The one-piece bot at 0.5 pieces a second against level 1" + FIGURES,
                duel(Matches.onePiece(2000), Matches.bot(Skill.BEGINNER), 0).measured());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void againstTheLevelBelow(int level) {
        report(
                "Level " + level + " against level " + (level - 1),
                75,
                Matches.bot(new BotSetting(level)),
                Matches.bot(new BotSetting(level - 1)));
    }

    private static void report(String what, int wins, Matches.Player first, Matches.Player second) {
        Figure.report(what + FIGURES, "≥ " + wins, duel(first, second, wins));
    }

    private static Result duel(Matches.Player first, Matches.Player second, int winsWanted) {
        List<MatchRound> rounds = IntStream.range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + ROUNDS)
                .parallel()
                .mapToObj(seed -> Matches.play(new MatchRound(seed), first, second))
                .toList();
        long wins =
                rounds.stream().filter(round -> round.winner() == Side.FIRST).count();
        double millis =
                Figure.percentile(rounds.stream().map(MatchRound::millis).toList(), 50);
        return Result.of(wins >= winsWanted, "%d, %.0f s (JVM)", wins, millis / 1000);
    }

    @Test
    void aMatchsLink() {
        List<Integer> lengths = IntStream.range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + 20)
                .parallel()
                .mapToObj(seed -> {
                    Match match = Matches.play(seed, Matches.bot(Skill.STRONG), Matches.bot(Skill.STRONG));
                    return (int) (MatchReplay.encode(match, 4, Side.FIRST).length()
                            * 60_000L
                            / match.effort(Side.FIRST).millis());
                })
                .toList();
        Figure.note(
                "A match between two bots of level 4: characters of its link for each minute, the most of 20",
                Figure.format("%,d (JVM)", Collections.max(lengths)));
    }
}
