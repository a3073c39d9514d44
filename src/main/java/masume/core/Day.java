package masume.core;

/** A UTC day, counted from 1970, without {@code java.time} and its 90 KB. */
public record Day(int number) {
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_FROM_YEAR_0_TO_1970 = 719_468;

    /** The seed that everyone shares on this day. */
    public int seed() {
        return Rng.seedOf("daily " + date());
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
