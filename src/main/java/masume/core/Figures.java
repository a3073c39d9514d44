package masume.core;

/** Numbers as text, in whole-number arithmetic: {@code String.format} would add 77 KB to a page. */
public final class Figures {
    private Figures() {}

    /** {@code decimal(1234, 2)} is 12.34. The value must not be negative. */
    public static String decimal(int scaled, int places) {
        String digits = padded(scaled, places + 1);
        int point = digits.length() - places;
        return places == 0 ? digits : digits.substring(0, point) + "." + digits.substring(point);
    }

    /** A quotient rounded to two places, or zero if there is nothing to divide by. */
    public static String ratio(double dividend, double divisor) {
        return decimal(divisor <= 0 ? 0 : (int) Math.min(2e9, dividend * 100 / divisor + 0.5), 2);
    }

    public static String perSecond(int count, int millis) {
        return ratio(count * 1000.0, millis);
    }

    public static String percent(double part, double whole) {
        return (whole <= 0 ? 0 : (int) (part * 100 / whole + 0.5)) + "%";
    }

    /** Minutes and seconds, cut after up to three places: {@code clock(83456, 2)} is 1:23.45. */
    public static String clock(int millis, int places) {
        String whole = millis / 60_000 + ":" + padded(millis / 1000 % 60, 2);
        return places == 0 ? whole : whole + "." + padded(millis % 1000, 3).substring(0, places);
    }

    public static String padded(int value, int length) {
        String digits = String.valueOf(value);
        return "0".repeat(Math.max(0, length - digits.length())) + digits;
    }

    /** Of a replay: 0.25× or 2×. */
    public static String speed(int percent) {
        return (percent < 100 ? decimal(percent, 2) : "" + percent / 100) + "×";
    }
}
