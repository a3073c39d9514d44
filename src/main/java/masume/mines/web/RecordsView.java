package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Texts;
import masume.browser.widget.ProgressView;
import masume.core.Figures;
import masume.mines.Standing;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import org.teavm.jso.dom.html.HTMLElement;

/** The records dialog: for each level and the board in play, bests, win rate, streaks and a chart of the times. */
final class RecordsView {

    private RecordsView() {}

    static void show(HTMLElement list, Records.Overview overview) {
        ProgressView.appendAdvice(list, overview.advice());
        for (Records.Board board : overview.boards()) {
            Texts.append(Dom.append(list, "h3", ""), board.name());
            if (board.usual().games() > 0 || board.noGuess().games() == 0) {
                add(list, board.usual(), board.usualWithoutFlags());
            }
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
        int wins = standing.wins().size();
        addBests(list, "mines.bests", standing);
        addBests(list, "mines.bests-without-flags", withoutFlags);
        String rate = Figures.percent(wins, standing.games());
        String key = standing.games() == 0 ? "mines.no-games" : "mines.tally";
        Texts.append(
                Dom.append(list, "p", "note"),
                key,
                wins,
                standing.games(),
                rate,
                standing.streak(),
                standing.longestStreak());
        ProgressView.appendChart(list, Records.trendOf(standing));
    }

    private static void addBests(HTMLElement list, String key, Standing standing) {
        if (!standing.wins().isEmpty()) {
            Texts.append(
                    Dom.append(list, "p", ""),
                    key,
                    Ending.seconds(standing.bestMillis()),
                    Figures.ratio(standing.bestPace(), 1));
        }
    }
}
