package masume.page.saves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import masume.core.Results;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * One figure of a player's results over time, for a chart.
 *
 * @param heights from 0 for the lowest figure to 100 for the highest, oldest first
 * @param spoken says in words where it begins and ends
 */
public record Trend(
        Message caption, List<Integer> heights, String lowest, String highest, String from, String to, Message spoken) {
    private static final int MOST_POINTS = 40;

    /** Given the results, oldest first. Where there are many, a point is the median of a few in a row. Null for fewer than two. */
    public static @Nullable Trend of(
            Message name,
            List<Results.Result> results,
            ToIntFunction<Results.Result> figure,
            IntFunction<String> format) {
        if (results.size() < 2) {
            return null;
        }
        // An odd number has one in the middle.
        int group = (results.size() + MOST_POINTS - 1) / MOST_POINTS | 1;
        var points = new ArrayList<Integer>();
        for (int end = results.size(); end >= group; end -= group) {
            var figures = new ArrayList<Integer>();
            results.subList(end - group, end).forEach(result -> figures.add(figure.applyAsInt(result)));
            figures.sort(Comparator.naturalOrder());
            points.add(0, figures.get(figures.size() / 2));
        }
        int lowest = Collections.min(points);
        int highest = Collections.max(points);
        var heights = new ArrayList<Integer>();
        for (int point : points) {
            heights.add(highest == lowest ? 50 : (int) (100.0 * (point - lowest) / (highest - lowest)));
        }
        return new Trend(
                group == 1 ? name : Message.of("records.medians", name, group),
                heights,
                format.apply(lowest),
                format.apply(highest),
                results.get(results.size() % group).day().date(),
                results.get(results.size() - 1).day().date(),
                Message.of(
                        "records.from-to", format.apply(points.get(0)), format.apply(points.get(points.size() - 1))));
    }
}
