package masume.core;

import org.jspecify.annotations.Nullable;

/** A UTC day, counted from 1970, without {@code java.time} and its 90 KB. */
public record Day(int number) {
    private static final int DAYS_SEARCHED = 3660;
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_FROM_YEAR_0_TO_1970 = 719_468;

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

    public Day yesterday() {
        return new Day(number - 1);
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
