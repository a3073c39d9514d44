package masume.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.core.TextInput;
import masume.core.TokenBucket;
import masume.endless.limits.Limit;
import masume.testing.Eventually;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every rate is the one that docs/server.md states, both its burst and its refill. The clock moves only when told. */
class RatesIT {
    private static final long START = 1_800_000_000_000L;

    @TempDir
    Path data;

    /** A row of the table of limits. */
    private record Documented(int burst, double millisEach, String refusal) {
        static Documented of(Limit limit) throws IOException {
            String name = TextInput.keyword(limit).replace('-', ' ');
            Matcher row = Pattern.compile("(?i)\\| " + name + " \\| ([\\d,]+) at once, then "
                            + "(?:(\\d+) a second|one (?:a|in (\\d+)) (s|minute))[^|]*\\| `?([\\w-]+)")
                    .matcher(Files.readString(Path.of("docs/server.md")));
            assertThat(row.find()).as("the docs have a row for " + name).isTrue();
            int burst = Integer.parseInt(row.group(1).replace(",", ""));
            if (row.group(2) != null) {
                return new Documented(burst, 1000.0 / Integer.parseInt(row.group(2)), row.group(5));
            }
            int units = row.group(3) == null ? 1 : Integer.parseInt(row.group(3));
            return new Documented(burst, units * (row.group(4).equals("s") ? 1000 : 60_000), row.group(5));
        }

        /** A millisecond more than they take, so that rounding decides nothing. */
        long millisFor(int tokens) {
            return (long) (tokens * millisEach) + 1;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBucketRefillsAtItsRateAndOnlyUpToItsBurst(Limit limit) throws IOException {
        Documented rate = Documented.of(limit);
        TokenBucket bucket = limit.newBucket();
        assertThat(bucket.take(rate.burst(), START)).as("the burst is allowed").isTrue();
        assertThat(bucket.level(START)).as("left after the burst").isZero();
        long millis = rate.millisFor(rate.burst() / 2);
        assertThat(bucket.level(START + millis)).as("refilled").isCloseTo(millis / rate.millisEach(), within(1e-6));
        assertThat(bucket.level(START + 10 * millis)).as("after a long rest").isEqualTo(rate.burst());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NEW_BLOCKS_PER_ADDRESS")
    void theServerAllowsTheBurstAndWhatHasRefilledAndNoMore(Limit limit) throws Exception {
        Documented rate = Documented.of(limit);
        try (var server = new RunningServer(data, () -> START, "--trusted-proxy=127.0.0.1")) {
            Attempts attempts = attemptsAgainst(limit, server);
            attempts.make(rate.burst(), rate.refusal());
            assertThat(attempts.count(rate.refusal()))
                    .as("refused in the burst")
                    .isZero();

            int refill = rate.burst() - 1;
            server.skippedMillis.set(rate.millisFor(refill));
            attempts.make(refill, rate.refusal());
            assertThat(attempts.count(rate.refusal()))
                    .as("refused after the refill")
                    .isZero();

            attempts.make(1, rate.refusal());
            assertThat(attempts.count(rate.refusal()))
                    .as("refused past the refill")
                    .isOne();
        }
    }

    /** Each way of trying stays within all limits but the one that is meant, by using enough connections. */
    private static Attempts attemptsAgainst(Limit limit, RunningServer server) {
        return switch (limit) {
            case MESSAGES_PER_CONNECTION -> over(1, server::connect, "malformed", (player, i) -> player.send("hello"));
            case CLICKS_PER_CONNECTION -> over(1, server::join, "done", (player, i) -> player.sendClick("chord", 0, 0));
            case PINGS_PER_CONNECTION -> over(1, server::join, "ping", (player, i) -> player.send("ping", 0, 0));
            case CLICKS_PER_ADDRESS -> over(16, server::join, "done", (player, i) -> player.sendClick("chord", 0, 0));
            case FAR_CLICKS_PER_ADDRESS ->
                over(1, server::join, "done", (player, i) -> player.sendClick("mark", 10_000 * (i + 1), 0));
            case JOINS_PER_ADDRESS ->
                over(8, server::connect, "no-such-board", (player, i) -> player.send("join", 1, "p-none", ""));
            case NEW_PLAYERS_PER_ADDRESS ->
                over(8, server::connect, "secret", (player, i) -> player.send("join", 1, "default", ""));
            case NEW_BOARDS_PER_ADDRESS ->
                over(1, server::connect, "secret", (player, i) -> player.send("join", 1, "board" + i, ""));
            case NEW_BLOCKS_PER_ADDRESS -> throw new IllegalArgumentException("Land takes time to open: see LimitsIT");
            case RESETS_PER_ADDRESS -> resets(server.join());
            case FIRST_VISITS_PER_ADDRESS -> firstVisits(server);
            case WRONG_ADMIN_TOKENS_PER_ADDRESS -> {
                var statuses = new ArrayList<String>();
                IntConsumer offer = i -> statuses.add(""
                        + server.http(server.request("admin/").header("Authorization", "Bearer wrong"))
                                .statusCode());
                yield new Attempts(offer, statuses::stream, "401");
            }
        };
    }

    private static Attempts resets(SocketPlayer owner) {
        String board = owner.create(10, 0, 0);
        owner.join(board, owner.secret());
        return over(
                1,
                () -> owner,
                "notice reset",
                (player, i) -> player.send("reset").send("join", 1, board, player.secret()));
    }

    /** Fifty players, who were made at another address, go from one board to the next. */
    private static Attempts firstVisits(RunningServer server) {
        SocketPlayer maker = server.connect("X-Forwarded-For", "192.0.2.1");
        List<String> secrets = Stream.generate(
                        () -> maker.ask("secret", "join", 1, "default", "").substring("secret ".length()))
                .limit(50)
                .toList();
        return over(50, server::connect, "welcome", (player, i) -> {
            Eventually.until(
                    "the last join is answered", () -> player.all("welcome").size() == i / 50);
            player.send("join", 1, "board" + i / 50, secrets.get(i % 50));
        });
    }

    private static Attempts over(
            int connections, Supplier<SocketPlayer> connect, String answer, ObjIntConsumer<SocketPlayer> send) {
        List<SocketPlayer> players = Stream.generate(connect).limit(connections).toList();
        return new Attempts(
                i -> send.accept(players.get(i % connections), i),
                () -> players.stream()
                        .flatMap(player -> player.all("").stream())
                        .map(line -> line.replace("error ", "")),
                answer);
    }

    /** Numbered requests, and the answers to them. */
    private static final class Attempts {
        private final IntConsumer attempt;
        private final Supplier<Stream<String>> heard;
        private final String answer;
        private int made;

        /** The answer is how a line starts that each request gets if the limit lets it through. */
        Attempts(IntConsumer attempt, Supplier<Stream<String>> heard, String answer) {
            this.attempt = attempt;
            this.heard = heard;
            this.answer = answer;
        }

        /** Returns once all are answered or one is refused. */
        void make(int more, String refusal) {
            IntStream.range(made, made + more).forEach(attempt);
            made += more;
            Eventually.until("all are answered", () -> count(answer) == made || count(refusal) > 0);
        }

        long count(String start) {
            return heard.get().filter(line -> line.startsWith(start)).count();
        }
    }
}
