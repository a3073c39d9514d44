package masume.mines.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Texts;
import masume.core.Figures;
import masume.mines.Standing;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import org.teavm.jso.dom.html.HTMLElement;

/** The records dialog: for each level and the board in play, bests, win rate, streaks and the latest times. */
final class RecordsView {
    private static final int CHARTED_WINS = 20;

    private RecordsView() {}

    static void show(HTMLElement list, Records.Overview overview) {
        for (Records.Board board : overview.boards()) {
            Texts.append(Dom.append(list, "h3", ""), board.name());
            add(list, board.usual(), board.usualWithoutFlags());
            if (board.noGuess().games() > 0) {
                Texts.append(Dom.append(list, "h4", ""), "mines.no-guess");
                add(list, board.noGuess(), board.noGuessWithoutFlags());
            }
        }
        if (!overview.dailies().isEmpty()) {
            Texts.append(Dom.append(list, "h3", ""), "mines.daily");
        }
        for (Records.Daily daily : overview.dailies()) {
            Dom.append(list, "p", "").setTextContent(daily.date() + " " + daily.summary());
        }
    }

    private static void add(HTMLElement list, Standing standing, Standing withoutFlags) {
        List<Integer> times = standing.winningTimes();
        addBests(list, "mines.bests", standing);
        addBests(list, "mines.bests-without-flags", withoutFlags);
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

    private static void addBests(HTMLElement list, String key, Standing standing) {
        if (!standing.winningTimes().isEmpty()) {
            Texts.append(
                    Dom.append(list, "p", ""),
                    key,
                    Ending.seconds(standing.bestMillis()),
                    Figures.ratio(standing.bestPace(), 1));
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
