package masume.bench;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.blocks.Mode;
import masume.blocks.bot.Skill;
import masume.blocks.play.Replay;
import masume.blocks.review.BotGames;
import masume.blocks.review.MoveLog;
import masume.blocks.versus.BotSetting;
import masume.blocks.versus.Ladder;
import masume.blocks.versus.Match;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import masume.probe.ProbePage;
import masume.publish.DeclaredTexts;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How fast the solver and the review of blocks are in Chromium, and how well the review and the even match do on the JVM. */
class CoachBenchmark extends InChromium {
    /** Seeds below this have been used while making them. */
    private static final int FIRST_FRESH_SEED = 1_000_000;

    private static final int GAMES = 100;

    /** The times in Wasm, and then in JavaScript. */
    private Stream<List<Double>> timesOf(String work) {
        return Stream.of("wasm", "js")
                .map(engine -> Stream.of(ProbePage.ask(browser, host, engine, "time", work)
                                .split(" "))
                        .map(Double::valueOf)
                        .toList());
    }

    private void both(String what, String target, String work, Function<List<Double>, Result> judge) {
        Figure.report(what, target, timesOf(work).map(judge).toArray(Result[]::new));
    }

    private static String medianAndSlowest(List<Double> millis) {
        return Figure.format("%.0f / %.0f ms", Figure.percentile(millis, 50), Collections.max(millis));
    }

    private static Result slowest(List<Double> millis, int most) {
        return Result.of(Collections.max(millis) <= most, "%s", medianAndSlowest(millis));
    }

    @Test
    void rates() {
        both(
                "Nine rates of perfect clears, median / slowest",
                "≤ – / 1,000 ms",
                "rates",
                millis -> slowest(millis, 1000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"daily-positions", "daily-drills"})
    void dailies(String work) {
        Figure.note(
                "Making a year of " + work + ", median / slowest",
                timesOf(work).map(CoachBenchmark::medianAndSlowest).toArray(String[]::new));
    }

    @Test
    void hints() {
        Map<String, String> texts = DeclaredTexts.english("drill");
        String drills = String.join(
                "\f",
                DeclaredTexts.stock("drill").stream()
                        .map(stock -> stock.text(message -> message.in(texts::get)))
                        .toList());
        both(
                "A drill's hint after a slip, median / 99th percentile / slowest",
                "≤ – / 100 ms",
                "drill-hints:" + drills,
                millis -> Result.of(
                        Figure.percentile(millis, 99) <= 100,
                        "%.1f / %.0f / %.0f ms, %d of %d over 100 ms",
                        Figure.percentile(millis, 50),
                        Figure.percentile(millis, 99),
                        Collections.max(millis),
                        millis.stream().filter(it -> it > 100).count(),
                        millis.size()));
    }

    @Test
    void reviews() {
        both(
                "Review of three minutes of blocks, median / slowest",
                "≤ – / 3,000 ms",
                "blocks-reviews",
                millis -> slowest(millis, 3000));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlantedSlip(boolean seals) {
        long named = IntStream.iterate(FIRST_FRESH_SEED, seed -> seed + 1)
                .mapToObj(seed -> isNamed(seed, seals))
                .filter(Objects::nonNull)
                .limit(GAMES)
                .filter(it -> it)
                .count();
        Figure.report(
                "A planted drop that " + (seals ? "seals a hole in" : "covers any cell")
                        + ": games of 100 in which it is among the three",
                "≥ 90",
                Result.of(named >= 90, "%d (JVM)", named));
    }

    /** Null if there was no such drop to plant. */
    private static Boolean isNamed(int seed, boolean seals) {
        int pieces = 10 + seed % 150;
        Replay game = BotGames.withSlip(Mode.ULTRA, Skill.FULL, seed, pieces, seals, 60_000);
        return game == null
                ? null
                : BotGames.review(MoveLog.of(game)).costliest().stream().anyMatch(costly -> costly.index() == pieces);
    }

    @ParameterizedTest
    @EnumSource(names = {"FULL", "STRONG"})
    void cleanGames(Skill skill) {
        int named = IntStream.range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + GAMES)
                .parallel()
                .map(seed -> BotGames.review(MoveLog.of(BotGames.clean(Mode.ULTRA, skill, seed, 60_000)))
                        .costliest()
                        .size())
                .sum();
        Figure.note(
                "Placements named in 100 games of a minute by level "
                        + skill.level().code(),
                named + " (JVM)");
    }

    @Test
    void evenMatches() {
        List<String> wins = IntStream.rangeClosed(1, 4)
                .parallel()
                .mapToObj(level -> {
                    var ladder = new Ladder();
                    int won = 0;
                    for (int i = -10; i < 50; i++) {
                        BotSetting even = ladder.evenMatch();
                        Match match = Matches.play(
                                FIRST_FRESH_SEED + 10 + i, Matches.bot(new BotSetting(level)), Matches.bot(even));
                        ladder.add(even, match.wins(Side.FIRST) - match.wins(Side.SECOND));
                        won += i >= 0 && match.leader() == Side.FIRST ? 1 : 0;
                    }
                    return "" + won;
                })
                .toList();
        Figure.note(
                "Levels 1 to 4 as players of Even match: wins of 50, after ten matches to settle",
                String.join(", ", wins) + " (JVM)");
    }
}
