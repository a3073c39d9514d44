package masume.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A UTC day, counted from 1970, without {@code java.time} and its 90 KB. */
public record Day(int number) {
    private static final int DAYS_SEARCHED = 3660;
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAY_OF_2020 = 18_262;
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int DAYS_FROM_YEAR_0_TO_1970 = 719_468;

    public static final int WEEK = 7;

    /** Given a date as {@link #date} writes it, or with slashes or without its zeros. Null if there is no such day since 1970. */
    public static @Nullable Day named(String date) {
        List<String> parts = TextInput.split(TextInput.narrow(date).replace('/', '-'), '-');
        if (parts.size() != 3) {
            return null;
        }
        int year = TextInput.integer(parts.get(0));
        int month = TextInput.integer(parts.get(1));
        int dayOfMonth = TextInput.integer(parts.get(2));
        String wanted = year + "-" + Figures.padded(month, 2) + "-" + Figures.padded(dayOfMonth, 2);
        // The leap days put the year a little later than this.
        int earliest = (year - 1970) * 365;
        for (int day = earliest; earliest >= 0 && day < earliest + 2 * 365; day++) {
            if (new Day(day).date().equals(wanted)) {
                return new Day(day);
            }
        }
        return null;
    }

    /** The seed that everyone shares on this day. */
    public int seed() {
        return Rng.seedOf("daily " + date());
    }

    /** The day whose seed this is, if that is tomorrow or lies in the ten years up to this day. */
    public @Nullable Day withSeed(int seed) {
        for (int day = number + 1; day > number - DAYS_SEARCHED; day--) {
            if (new Day(day).seed() == seed) {
                return new Day(day);
            }
        }
        return null;
    }

    /** Of a time in seconds since 2020, as results store it. */
    public static Day ofSecond(int since2020) {
        return new Day(DAY_OF_2020 + since2020 / SECONDS_PER_DAY);
    }

    public Day yesterday() {
        return plus(-1);
    }

    public Day plus(int days) {
        return new Day(number + days);
    }

    /** From 0 for Monday. */
    public int weekday() {
        return (number + 3) % WEEK;
    }

    /** As 2026-12-25. Years are counted from March here, which puts the leap day last. */
    public String date() {
        int days = number + DAYS_FROM_YEAR_0_TO_1970;
        int dayOfEra = days % DAYS_IN_400_YEARS;
        int yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / 146_096) / 365;
        int dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100);
        int monthFromMarch = (5 * dayOfYear + 2) / 153;
        int month = (monthFromMarch + 2) % 12 + 1;
        int year = days / DAYS_IN_400_YEARS * 400 + yearOfEra + (month <= 2 ? 1 : 0);
        int dayOfMonth = dayOfYear - (153 * monthFromMarch + 2) / 5 + 1;
        return year + "-" + Figures.padded(month, 2) + "-" + Figures.padded(dayOfMonth, 2);
    }
}
