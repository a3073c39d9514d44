package masume.bench;

import java.util.Collection;

/** What was measured, and whether it meets the target of its row. */
record Result(String measured, boolean met) {
    static Result of(boolean met, String pattern, Object... values) {
        return new Result(Figure.format(pattern, values), met);
    }

    /** Times in milliseconds, held against limits for their median and their 99th percentile. */
    static Result ofSpread(Collection<? extends Number> millis, double median, double slowest) {
        return new Result(
                Figure.spread(millis),
                Figure.percentile(millis, 50) <= median && Figure.percentile(millis, 99) <= slowest);
    }

    Result with(String remark) {
        return new Result(measured + " (" + remark + ")", met);
    }

    @Override
    public String toString() {
        return met ? measured + ": met" : "**" + measured + ": missed**";
    }
}
