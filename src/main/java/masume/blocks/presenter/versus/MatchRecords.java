package masume.blocks.presenter.versus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import masume.blocks.presenter.saves.CostlyMoves;
import masume.blocks.versus.BotSetting;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Ladder;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Side;
import masume.core.Figures;
import masume.core.Results;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.daily.Advice;
import masume.page.message.Message;
import masume.page.saves.ResultLog;
import masume.page.saves.Trend;
import org.jspecify.annotations.Nullable;

/** The matches that have ended, against the bot or a friend. The latest keep their replays. */
public final class MatchRecords {
    private static final String BOT = "bot-";
    private static final String FRIEND = "friend";
    private static final String REPLAYS = "versus.replay.";

    private static final int WINS = 0;
    private static final int LOSSES = 1;
    private static final int ATTACK = 2;
    private static final int PIECES = 3;
    private static final int MILLIS = 4;
    private static final int SEED = 5;

    private static final int LISTED = 20;

    /** A longer replay would take room that saved games need. */
    private static final int LONGEST = 20_000;

    public record Row(
            Message rival,
            String score,
            String attackPerMinute,
            String date,
            @Nullable String replay) {}

    public record Table(
            int won,
            int lost,
            List<Row> rows,
            boolean hasLast,
            @Nullable Trend trend,
            @Nullable Advice advice) {}

    private final Environment page;
    private final ResultLog log;

    public MatchRecords(Environment page) {
        this.page = page;
        log = new ResultLog(page, "versus");
    }

    /** A match in an article, or with pieces that a seed has given away, is no record. One that is heard of twice counts once. */
    void add(Match match, int bot, Side own) {
        String replay = MatchReplay.encode(match, bot, own);
        LastMatch.keep(page, replay);
        Effort effort = match.effort(own);
        int seed = match.seed() >>> 1;
        boolean isKnown = false;
        for (Results.Result result : latest()) {
            isKnown |= result.figure(SEED) == seed;
        }
        if (isKnown || page.isEmbedded() || page.parameters().seed() != null) {
            return;
        }
        log.add(
                bot == MatchReplay.FRIEND ? FRIEND : BOT + bot,
                match.wins(own),
                match.wins(own.other()),
                effort.attack(),
                effort.pieces(),
                effort.millis(),
                seed);
        dropOlderReplays();
        if (replay.length() <= LONGEST) {
            page.store().tryWrite(REPLAYS + seed, replay);
        }
    }

    private void dropOlderReplays() {
        List<String> names = page.store().readableNames(REPLAYS);
        for (Results.Result result : latest()) {
            names.remove(REPLAYS + result.figure(SEED));
        }

        names.forEach(page.store()::remove);
    }

    /** The last comes first. */
    private List<Results.Result> latest() {
        List<Results.Result> all = log.all().list();
        var latest = new ArrayList<>(all.subList(Math.max(0, all.size() - LISTED), all.size()));
        Collections.reverse(latest);
        return latest;
    }

    /** It may be no record. */
    public @Nullable String lastReplay() {
        return page.store().text(LastMatch.NAME);
    }

    public Table table() {
        int won = 0;
        int lost = 0;
        for (Results.Result result : log.all().list()) {
            won += leadIn(result) > 0 ? 1 : 0;
            lost += leadIn(result) < 0 ? 1 : 0;
        }
        var rows = new ArrayList<Row>();
        for (Results.Result result : latest()) {
            BotSetting bot = botOf(result);
            rows.add(new Row(
                    RivalName.of(bot == null ? MatchReplay.FRIEND : bot.code()),
                    result.figure(WINS) + "–" + result.figure(LOSSES),
                    effortIn(result).attackPerMinute(),
                    result.day().date(),
                    page.store().text(REPLAYS + result.figure(SEED))));
        }
        Trend trend = Trend.of(
                Message.of("versus.trend"),
                log.all().list(),
                result -> effortIn(result).tenthsPerMinute(),
                tenths -> Figures.decimal(tenths, 1));
        return new Table(won, lost, rows, LastMatch.exists(page), trend, new CostlyMoves(page).advice());
    }

    BotSetting evenMatch() {
        var ladder = new Ladder();
        for (Results.Result result : log.all().list()) {
            BotSetting bot = botOf(result);
            if (bot != null) {
                ladder.add(bot, leadIn(result));
            }
        }
        return ladder.evenMatch();
    }

    private static Effort effortIn(Results.Result result) {
        return new Effort(result.figure(ATTACK), result.figure(PIECES), result.figure(MILLIS));
    }

    private static int leadIn(Results.Result result) {
        return result.figure(WINS) - result.figure(LOSSES);
    }

    private static @Nullable BotSetting botOf(Results.Result result) {
        var bot = new BotSetting(TextInput.integer(result.category().replace(BOT, "")));
        return bot.isSound() ? bot : null;
    }
}
