package masume.blocks.presenter.saves;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Tally;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.core.Day;
import masume.core.Figures;
import masume.core.Results;
import masume.page.Environment;
import masume.page.daily.Advice;
import masume.page.message.Message;
import masume.page.saves.ResultLog;
import masume.page.saves.Trend;
import org.jspecify.annotations.Nullable;

/** Personal bests, worked out from the stored results. A daily's belong to its day. */
public final class PersonalBests {
    private static final int SCORE = 0;
    private static final int MILLIS = 1;
    private static final int LINES = 2;
    private static final int PIECES = 3;

    /** From here on, a race that was a new best has the time of each line. */
    private static final int LINE_TIMES = 4;

    private static final int SHOWN = 5;
    private static final int DAYS_SHOWN = 7;

    /** Another day's daily has no place. The replay is named if it has been kept. */
    public record Row(
            String place,
            String result,
            int lines,
            String pace,
            String date,
            @Nullable String replay) {}

    public record Table(
            Message title,
            String best,
            List<Row> rows,
            @Nullable Trend trend,
            @Nullable Advice advice) {}

    private final ResultLog log;
    private final BlocksSaves format;
    private final BestReplays replays;
    private final CostlyMoves costly;

    public PersonalBests(Environment page, BlocksSaves format) {
        this.log = new ResultLog(page, "blocks");
        this.format = format;
        this.replays = new BestReplays(page.store());
        this.costly = new CostlyMoves(page);
    }

    /** Tells whether the game is a new best. A race counts only if it was finished. */
    public boolean add(Run run) {
        Game game = run.game();
        Mode mode = game.setup().mode();
        Tally tally = game.tally();
        if (mode.isRace() ? game.phase() != Game.Phase.FINISHED : tally.score() == 0) {
            return false;
        }
        String category = categoryOf(game.setup());
        List<Results.Result> before = ranked(log.all(), category, mode);
        boolean isBest =
                before.isEmpty() || merit(mode, before.get(0)) < (mode.isRace() ? -game.millis() : tally.score());
        int[] figures = Arrays.copyOf(
                new int[] {tally.score(), game.millis(), tally.lines(), tally.pieces()},
                LINE_TIMES + (isBest ? run.lineTimes().size() : 0));
        for (int i = LINE_TIMES; i < figures.length; i++) {
            figures[i] = run.lineTimes().get(i - LINE_TIMES);
        }
        log.add(category, figures);
        var listed = new ArrayList<String>();
        for (Results.Result result : listed(game.setup())) {
            listed.add(replayName(game.setup(), result));
        }
        replays.keep(run.replay(), BestReplays.nameOf(game.setup(), tally.score(), game.millis()), listed);
        return isBest;
    }

    @Nullable
    public Replay replay(String name) {
        return replays.read(name);
    }

    /** Of every mode. */
    public List<Replay> replays() {
        return replays.all();
    }

    /** Null unless this is a race for lines that has been finished before. A best without its lines' times counts as even. */
    @Nullable
    public BestSplits paceFor(Setup setup) {
        int lines = setup.mode().isSprint() ? setup.mode().goal().lines() : 0;
        List<Results.Result> best = lines == 0 ? new ArrayList<>() : ranked(log.all(), categoryOf(setup), setup.mode());
        var times = new ArrayList<Integer>();
        for (int line = 0; line < lines && !best.isEmpty(); line++) {
            int stored = best.get(0).figure(LINE_TIMES + line);
            times.add(stored > 0 ? stored : best.get(0).figure(MILLIS) / lines * (line + 1));
        }
        return times.isEmpty() ? null : new BestSplits(times);
    }

    public Table of(Setup setup) {
        String category = categoryOf(setup);
        var rows = new ArrayList<Row>();
        for (Results.Result result : listed(setup)) {
            String replay = replayName(setup, result);
            rows.add(new Row(
                    categoryOf(result).equals(category) ? "" + (rows.size() + 1) : "",
                    setup.mode().isRace() ? Figures.clock(result.figure(MILLIS), 3) : "" + result.figure(SCORE),
                    result.figure(LINES),
                    Figures.perSecond(result.figure(PIECES), result.figure(MILLIS)),
                    requireNonNullElse(result.dailyDate(), result.day().date()),
                    replays.has(replay) ? replay : null));
        }
        return new Table(
                format.title(setup),
                rows.isEmpty() || rows.get(0).place().isEmpty()
                        ? "–"
                        : rows.get(0).result(),
                rows,
                trendOf(setup),
                costly.advice());
    }

    /** The dailies of all days make one chart. */
    private @Nullable Trend trendOf(Setup setup) {
        var games = new ArrayList<>(log.all().list());
        games.removeIf(game -> setup.mode() == Mode.DAILY
                ? game.dailyDate() == null
                : !game.category().equals(BlocksSaves.kindOf(setup)));
        return setup.mode().isRace()
                ? Trend.of(
                        Message.of("blocks.trend.time"),
                        games,
                        game -> game.figure(MILLIS),
                        millis -> Figures.clock(millis, 1))
                : Trend.of(Message.of("blocks.trend.score"), games, game -> game.figure(SCORE), score -> "" + score);
    }

    /** The best few and, after a daily's, the best of each of the latest other days. */
    private List<Results.Result> listed(Setup setup) {
        Results results = log.all();
        String shown = categoryOf(setup);
        List<Results.Result> listed = ranked(results, shown, setup.mode());
        var days = new ArrayList<String>();
        for (int i = results.list().size() - 1; i >= 0 && days.size() < DAYS_SHOWN && setup.mode() == Mode.DAILY; i--) {
            String category = categoryOf(results.list().get(i));
            if (category.startsWith(Results.DAILY) && !category.equals(shown) && !days.contains(category)) {
                days.add(category);
                listed.add(ranked(results, category, Mode.DAILY).get(0));
            }
        }
        return listed;
    }

    private static String replayName(Setup setup, Results.Result result) {
        return BestReplays.nameOf(setup, result.figure(SCORE), result.figure(MILLIS));
    }

    /** The best few, best first. */
    private static List<Results.Result> ranked(Results results, String category, Mode mode) {
        var ranked = new ArrayList<>(results.list());
        ranked.removeIf(result -> !categoryOf(result).equals(category));
        ranked.sort(Comparator.comparingInt((Results.Result result) -> merit(mode, result))
                .reversed());
        return ranked.subList(0, Math.min(SHOWN, ranked.size()));
    }

    private static int merit(Mode mode, Results.Result result) {
        return mode.isRace() ? -result.figure(MILLIS) : result.figure(SCORE);
    }

    private String categoryOf(Setup setup) {
        Day day = format.dayOf(setup);
        return BlocksSaves.kindOf(setup) + (day == null ? "" : "-" + day.date());
    }

    private static String categoryOf(Results.Result result) {
        String date = result.dailyDate();
        return date == null ? result.category() : Results.DAILY + date;
    }
}
