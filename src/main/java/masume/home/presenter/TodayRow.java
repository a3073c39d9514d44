package masume.home.presenter;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import masume.core.Day;
import masume.core.Results;
import masume.page.Environment;
import masume.page.daily.DailyLog;
import masume.page.daily.Mistakes;
import masume.page.daily.TodayLink;
import masume.page.message.Message;
import masume.page.saves.ResultLog;
import org.jspecify.annotations.Nullable;

/** The four things that are new each day, and the one streak that any of them keeps going. */
final class TodayRow {
    private final Environment page;
    private final HomeView view;

    TodayRow(Environment page, HomeView view) {
        this.page = page;
        this.view = view;
    }

    void show() {
        var dates = new HashSet<@Nullable String>();
        for (String game : List.of("blocks", "mines")) {
            boolean done = false;
            for (Results.Result result : new ResultLog(page, game).all().list()) {
                dates.add(result.dailyDate());
                done |= page.clock().today().date().equals(result.dailyDate());
            }
            view.showDaily(game, done, 0, null);
        }
        for (String folder : List.of("drill", "learn")) {
            var log = new DailyLog(page, folder);
            dates.addAll(log.datesKept());
            boolean done = log.resultOf(page.clock().today()) != null;
            int due = new Mistakes(page, folder).due().size();
            view.showDaily(
                    folder,
                    done,
                    due,
                    folder + "/index.html#" + (done && due > 0 ? TodayLink.MISTAKES : TodayLink.TODAY));
        }
        int days = streakIn(dates);
        view.showStreak(Message.of(days == 0 ? "home.same-for-all" : "home.streak", days));
    }

    /** It holds until a whole day has passed without a result. */
    private int streakIn(Set<@Nullable String> dates) {
        Day today = page.clock().today();
        int days = dates.contains(today.date()) ? 1 : 0;
        for (Day day = today.yesterday(); dates.contains(day.date()); day = day.yesterday()) {
            days++;
        }
        return days;
    }
}
