package masume.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A log of finished games, as text: a line with the format's version, then one line for each game, or for each event of a daily puzzle. Bests, streaks
 * and rates are worked out from it and never stored, so two logs merge by joining their lines.
 */
public final class Results {
    /** Before a date: the category of that day's daily. */
    public static final String DAILY = "daily-";

    private static final int VERSION = 1;

    /** A game of some category, such as a level. What its figures mean is up to the piece. */
    public static final class Result {
        private final String category;
        private final int endedAt;
        private final int[] figures;

        /** The time is in seconds since 2020, which fits an {@code int} until 2088. */
        public Result(String category, int endedAt, int... figures) {
            this.category = category;
            this.endedAt = endedAt;
            this.figures = figures;
        }

        public String category() {
            return category;
        }

        /** The date of the daily that this is a result of, if it is one. Without a date, it is the day on which it ended. */
        public @Nullable String dailyDate() {
            return category.equals("daily")
                    ? day().date()
                    : category.startsWith(DAILY) ? category.substring(DAILY.length()) : null;
        }

        public Day day() {
            return Day.ofSecond(endedAt);
        }

        public int figure(int index) {
            return index < figures.length ? figures[index] : 0;
        }

        private String line() {
            var line = new StringBuilder(category).append(',').append(endedAt);
            for (int figure : figures) {
                line.append(',').append(figure);
            }
            return line.toString();
        }
    }

    private final List<Result> all = new ArrayList<>();

    public static Results decode(String text) {
        List<String> lines = TextInput.split(text, '\n');
        Versions.check(lines.get(0), VERSION);
        var results = new Results();
        for (int i = 1; i < lines.size(); i++) {
            List<String> fields = TextInput.split(lines.get(i), ',');
            Refusal.checkIntact(fields.size() > 2);
            int[] figures = new int[fields.size() - 2];
            for (int k = 0; k < figures.length; k++) {
                figures[k] = natural(fields.get(k + 2));
            }
            results.add(new Result(fields.get(0), natural(fields.get(1)), figures));
        }
        return results;
    }

    private static int natural(String text) {
        int value = TextInput.integer(text);
        Refusal.checkIntact(value >= 0);
        return value;
    }

    public String encode() {
        var text = new StringBuilder().append(VERSION);
        for (Result result : all) {
            text.append('\n').append(result.line());
        }
        return text.toString();
    }

    public void add(Result result) {
        all.add(result);
    }

    /** Of every category, oldest first. */
    public List<Result> list() {
        return all;
    }

    /** Oldest first. */
    public List<Result> in(String category) {
        var found = new ArrayList<Result>();
        for (Result result : all) {
            if (result.category.equals(category)) {
                found.add(result);
            }
        }
        return found;
    }

    /** Takes in the other log's games that this one lacks, so that importing a file twice changes nothing. */
    public void merge(Results other) {
        var known = new HashSet<String>();
        for (Result result : all) {
            known.add(result.line());
        }
        for (Result result : other.all) {
            if (!known.contains(result.line())) {
                all.add(result);
            }
        }
        all.sort((a, b) -> a.endedAt - b.endedAt);
    }
}
