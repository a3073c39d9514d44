package masume.mines.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Store;
import masume.browser.Texts;
import masume.core.Figures;
import masume.core.Results;
import masume.core.TextInput;
import masume.mines.Level;
import masume.mines.Size;
import masume.mines.Standing;
import org.teavm.jso.dom.html.HTMLElement;

/** The records dialog: for each level and the board in play, bests, win rate, streaks and the latest times. */
final class RecordsView {
    private static final int CHARTED_WINS = 20;

    private RecordsView() {}

    static void show(Size current) {
        Results results = Store.results("mines");
        HTMLElement list = Dom.emptied("standings");
        boolean standard = false;
        for (Level level : Level.values()) {
            standard |= level.size().name().equals(current.name());
            addBoth(list, results, level.size(), "mines.level." + TextInput.keyword(level));
        }
        if (!standard) {
            addBoth(list, results, current, "mines.custom-size");
        }
    }

    private static void addBoth(HTMLElement list, Results results, Size size, String key) {
        Texts.append(Dom.append(list, "h3", ""), key, size.width(), size.height(), size.mines());
        add(list, new Standing(results.in(Standing.category(size, false))));
        var noGuess = new Standing(results.in(Standing.category(size, true)));
        if (noGuess.games() > 0) {
            Texts.append(Dom.append(list, "h4", ""), "mines.no-guess");
            add(list, noGuess);
        }
    }

    private static void add(HTMLElement list, Standing standing) {
        List<Integer> times = standing.winningTimes();
        if (!times.isEmpty()) {
            Texts.append(
                    Dom.append(list, "p", ""),
                    "mines.bests",
                    Ending.seconds(standing.bestMillis()),
                    Figures.ratio(standing.bestPace(), 1));
        }
        String rate = Figures.percent(times.size(), standing.games());
        String key = standing.games() == 0 ? "mines.no-games" : "mines.tally";
        Texts.append(
                Dom.append(list, "p", "note"),
                key,
                times.size(),
                standing.games(),
                rate,
                standing.streak(),
                standing.longestStreak());
        if (!times.isEmpty()) {
            addChart(list, times);
        }
    }

    private static void addChart(HTMLElement list, List<Integer> times) {
        int first = Math.max(0, times.size() - CHARTED_WINS);
        int longest = 1;
        for (int i = first; i < times.size(); i++) {
            longest = Math.max(longest, times.get(i));
        }
        HTMLElement chart = Dom.append(list, "div", "chart");
        var spoken = new StringBuilder(Texts.get("mines.recent"));
        for (int i = first; i < times.size(); i++) {
            HTMLElement bar = Dom.append(chart, "i", "");
            bar.setAttribute("style", "height:" + Figures.percent(times.get(i), longest));
            bar.setAttribute("title", Ending.seconds(times.get(i)));
            spoken.append(' ').append(Ending.seconds(times.get(i)));
        }
        Texts.append(Dom.append(list, "p", "note"), "mines.chart", Ending.seconds(longest));
        chart.setAttribute("role", "img");
        chart.setAttribute("aria-label", spoken.toString());
    }
}
