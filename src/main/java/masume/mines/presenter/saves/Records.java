package masume.mines.presenter.saves;

import java.util.ArrayList;
import java.util.List;
import masume.core.Day;
import masume.core.Results;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.Standing;
import masume.mines.State;
import masume.mines.presenter.table.BoardNames;
import masume.page.Environment;
import masume.page.daily.Advice;
import masume.page.message.Message;
import masume.page.saves.ResultLog;
import masume.page.saves.Trend;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/** The stored results: a standing for each kind of board, and for each day its daily's first try. */
public final class Records {
    private static final int DAYS_SHOWN = 7;

    /** No-guess games are easier to win, so they are kept apart. The wins without flags are among the others too. */
    public record Board(
            Message name, Standing usual, Standing noGuess, Standing usualWithoutFlags, Standing noGuessWithoutFlags) {}

    /** The best time that a game has set. */
    public enum Best {
        NONE,
        TIME,
        TIME_WITHOUT_FLAGS
    }

    public record Daily(String date, String summary) {}

    /** The latest daily comes first. */
    public record Overview(@Nullable Advice advice, List<Board> boards, List<Daily> dailies) {}

    private final ResultLog log;
    private final MistakeKeeper mistakes;
    private final Setting<Boolean> keepsFlagless;

    public Records(Environment page) {
        log = new ResultLog(page, "mines");
        mistakes = new MistakeKeeper(page);
        keepsFlagless = page.settings().flag("mines.flagless-records", false);
    }

    /** Stores a game that has just ended, if it counts. */
    public Best add(SavedRound ended) {
        addDaily(ended);
        Round round = ended.round();
        if (!round.setsRecords()) {
            return Best.NONE;
        }
        MinesGame game = ended.game();
        String category = Standing.category(round.size(), round.isNoGuess());
        List<Results.Result> earlier = log.all().in(category);
        log.add(category, Standing.figures(game));
        if (game.state() != State.WIN) {
            return Best.NONE;
        } else if (game.millis() < new Standing(earlier).bestMillis()) {
            return Best.TIME;
        }
        return keepsFlagless.get()
                        && !game.usedFlags()
                        && game.millis() < withoutFlags(earlier).bestMillis()
                ? Best.TIME_WITHOUT_FLAGS
                : Best.NONE;
    }

    /** They are always stored, and shown only to a player who has asked for them. */
    private Standing withoutFlags(List<Results.Result> results) {
        return Standing.withoutFlags(keepsFlagless.get() ? results : List.of());
    }

    /** Only the first ending of a day's board is its result. */
    public void addDaily(SavedRound ended) {
        Day day = ended.day();
        if (day != null && log.all().in(Results.DAILY + day.date()).isEmpty()) {
            Ending ending = Ending.of(ended, Best.NONE);
            int helped = ended.round().isHelped() ? 1 : 0;
            log.add(
                    Results.DAILY + day.date(),
                    ending.won() ? 1 : 0,
                    ending.millis(),
                    ending.solvedThreeBv(),
                    ending.clicks(),
                    ending.threeBv(),
                    helped);
        }
    }

    private static String summaryOf(Results.Result daily) {
        var ending = new Ending(
                daily.figure(0) == 1, daily.figure(1), daily.figure(2), daily.figure(4), daily.figure(3), null);
        return ending.summary(daily.figure(5) == 1);
    }

    /** Of the first try, which alone is a day's result. The day must have one. */
    public String resultOf(Day day) {
        return summaryOf(log.all().in(Results.DAILY + day.date()).get(0));
    }

    /** The three levels, the size in play, and every other that has a result. */
    public Overview overview(Size inPlay) {
        Results results = log.all();
        var sizes = new ArrayList<String>();
        for (Level level : Level.values()) {
            sizes.add(level.size().name());
        }
        addOnce(sizes, inPlay.name());
        for (int i = results.list().size() - 1; i >= 0; i--) {
            addOnce(sizes, results.list().get(i).category().replace("-noguess", ""));
        }
        var boards = new ArrayList<Board>();
        for (String name : sizes) {
            Size size = Size.named(name);
            if (size != null) {
                boards.add(boardOf(size, results));
            }
        }
        var dailies = new ArrayList<Daily>();
        for (int i = results.list().size() - 1; i >= 0 && dailies.size() < DAYS_SHOWN; i--) {
            Results.Result result = results.list().get(i);
            // An import can bring another browser's try at the same day.
            if (result.category().startsWith(Results.DAILY)
                    && results.in(result.category()).get(0).equals(result)) {
                dailies.add(new Daily(result.category().substring(Results.DAILY.length()), summaryOf(result)));
            }
        }
        return new Overview(mistakes.advice(), boards, dailies);
    }

    private static void addOnce(List<String> names, String name) {
        if (!name.startsWith(Results.DAILY) && !names.contains(name)) {
            names.add(name);
        }
    }

    private Board boardOf(Size size, Results results) {
        List<Results.Result> usual = results.in(Standing.category(size, false));
        List<Results.Result> noGuess = results.in(Standing.category(size, true));
        return new Board(
                BoardNames.of(size),
                new Standing(usual),
                new Standing(noGuess),
                withoutFlags(usual),
                withoutFlags(noGuess));
    }

    public static @Nullable Trend trendOf(Standing standing) {
        return Trend.of(Message.of("mines.trend"), standing.wins(), Standing::millisOf, Ending::seconds);
    }
}
