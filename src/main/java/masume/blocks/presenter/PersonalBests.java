package masume.blocks.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Tally;
import masume.core.Day;
import masume.core.Figures;
import masume.core.Results;
import masume.page.Environment;
import masume.page.Message;
import masume.page.ResultLog;

/** Personal bests, worked out from the stored results. A daily's belong to its day. */
public final class PersonalBests {
    private static final int SCORE = 0;
    private static final int MILLIS = 1;
    private static final int LINES = 2;
    private static final int PIECES = 3;
    private static final int SHOWN = 5;
    private static final int DAYS_SHOWN = 7;
    private static final String DAILY = "daily";

    /** The place is a rank, or the date of another day's daily. */
    public record Row(String place, String result, int lines, String pace) {}

    public record Table(Message title, String best, List<Row> rows) {}

    private final ResultLog log;
    private final BlocksSaves format;

    PersonalBests(Environment page, BlocksSaves format) {
        this.log = new ResultLog(page, "blocks");
        this.format = format;
    }

    /** Tells whether the game is a new best. A race counts only if it was finished. */
    boolean add(Game game) {
        Mode mode = game.setup().mode();
        Tally tally = game.tally();
        if (mode.isRace() ? game.phase() != Game.Phase.FINISHED : tally.score() == 0) {
            return false;
        }
        String category = categoryOf(game.setup());
        List<Results.Result> before = ranked(log.all(), category, mode);
        log.add(category, tally.score(), game.millis(), tally.lines(), tally.pieces());
        return before.isEmpty() || merit(mode, before.get(0)) < (mode.isRace() ? -game.millis() : tally.score());
    }

    Table of(Setup setup) {
        Results results = log.all();
        String category = categoryOf(setup);
        var rows = new ArrayList<Row>();
        for (Results.Result result : ranked(results, category, setup.mode())) {
            rows.add(row("" + (rows.size() + 1), setup.mode(), result));
        }
        String best = rows.isEmpty() ? "–" : rows.get(0).result();
        if (setup.mode() == Mode.DAILY) {
            addOtherDays(results, category, rows);
        }
        return new Table(format.title(setup), best, rows);
    }

    private static void addOtherDays(Results results, String shown, List<Row> rows) {
        var days = new ArrayList<String>();
        for (int i = results.list().size() - 1; i >= 0 && days.size() < DAYS_SHOWN; i--) {
            String category = categoryOf(results.list().get(i));
            if (category.startsWith(DAILY + "-") && !category.equals(shown) && !days.contains(category)) {
                days.add(category);
                rows.add(row(
                        category.substring(DAILY.length() + 1),
                        Mode.DAILY,
                        ranked(results, category, Mode.DAILY).get(0)));
            }
        }
    }

    private static Row row(String place, Mode mode, Results.Result result) {
        return new Row(
                place,
                mode.isRace() ? Figures.clock(result.figure(MILLIS), 3) : "" + result.figure(SCORE),
                result.figure(LINES),
                Figures.ratio(result.figure(PIECES) * 1000.0, result.figure(MILLIS)));
    }

    /** The best few, best first. */
    private static List<Results.Result> ranked(Results results, String category, Mode mode) {
        var best = new ArrayList<Results.Result>();
        for (Results.Result result : results.list()) {
            int place = best.size();
            while (place > 0 && merit(mode, best.get(place - 1)) < merit(mode, result)) {
                place--;
            }
            if (categoryOf(result).equals(category)) {
                best.add(place, result);
            }
            if (best.size() > SHOWN) {
                best.remove(SHOWN);
            }
        }
        return best;
    }

    private static int merit(Mode mode, Results.Result result) {
        return mode.isRace() ? -result.figure(MILLIS) : result.figure(SCORE);
    }

    private String categoryOf(Setup setup) {
        Day day = format.dayOf(setup);
        return BlocksSaves.kindOf(setup) + (day == null ? "" : "-" + day.date());
    }

    /** A daily's result without a date counts for the day on which it ended. */
    private static String categoryOf(Results.Result result) {
        return result.category().equals(DAILY) ? DAILY + "-" + result.day().date() : result.category();
    }
}
