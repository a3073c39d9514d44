package masume.page.daily;

import java.util.ArrayList;
import java.util.List;
import masume.core.Day;
import masume.page.Environment;
import masume.page.editor.Route;

/** The menu's week of daily puzzles, and the mistakes that are due. */
public final class WeekPresenter {
    public enum Standing {
        OPEN,
        SOLVED,
        TO_COME
    }

    public record Entry(Day day, Standing standing, boolean isToday) {}

    public interface View {
        /** From Monday. */
        void showWeek(List<Entry> days, boolean isLatest);

        void showDue(int mistakes);
    }

    private final Environment page;
    private final Route route;
    private final DailyLog log;
    private final Mistakes mistakes;
    private final View view;
    private int weeksBack;

    WeekPresenter(Environment page, Route route, DailyLog log, Mistakes mistakes, View view) {
        this.page = page;
        this.route = route;
        this.log = log;
        this.mistakes = mistakes;
        this.view = view;
    }

    void show() {
        Day today = page.clock().today();
        var days = new ArrayList<Entry>();
        for (int weekday = 0; weekday < Day.WEEK; weekday++) {
            Day day = today.plus(weekday - today.weekday() - Day.WEEK * weeksBack);
            Standing standing = day.number() > today.number()
                    ? Standing.TO_COME
                    : log.resultOf(day) == null ? Standing.OPEN : Standing.SOLVED;
            days.add(new Entry(day, standing, day.number() == today.number()));
        }
        view.showWeek(days, weeksBack == 0);
        view.showDue(mistakes.due().size());
    }

    /** To the week before, or given 1 to the one after. */
    public void turn(int direction) {
        weeksBack = Math.max(0, weeksBack - direction);
        show();
    }

    public void play(Day day) {
        route.go(TodayLink.to(day));
    }

    public void playMistakes() {
        route.go(TodayLink.MISTAKES);
    }
}
