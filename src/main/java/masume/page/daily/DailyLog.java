package masume.page.daily;

import java.util.ArrayList;
import java.util.List;
import masume.core.Day;
import masume.core.Results;
import masume.page.Environment;
import masume.page.saves.ResultLog;
import org.jspecify.annotations.Nullable;

/** What has happened in a page's daily puzzles. Each event is stored at once, so a reload wipes out no slip. */
public final class DailyLog {
    private static final int EVENT = 0;
    private static final int MILLIS = 1;

    private final ResultLog log;

    /** Given the page's folder. */
    public DailyLog(Environment page, String folder) {
        log = new ResultLog(page, folder);
    }

    /** Given the time since the last event. Nothing counts once the day is solved. */
    void add(Day day, PuzzleEvent event, int millis) {
        if (resultOf(day) != null) {
            return;
        }
        if (event == PuzzleEvent.SOLVED) {
            log.add(Results.DAILY + day.date(), event.ordinal(), millis);
        } else {
            log.addInPassing(Results.DAILY + day.date(), event.ordinal(), millis);
        }
    }

    /** Null until it is solved. */
    public @Nullable DailyResult resultOf(Day day) {
        int millis = 0;
        int slips = 0;
        boolean helped = false;
        for (Results.Result line : log.all().in(Results.DAILY + day.date())) {
            millis += line.figure(MILLIS);
            slips += is(PuzzleEvent.SLIP, line) ? 1 : 0;
            helped |= is(PuzzleEvent.HELP, line);
            if (is(PuzzleEvent.SOLVED, line)) {
                return new DailyResult(millis, slips, helped);
            }
        }
        return null;
    }

    /** The dates that count for a streak: those whose puzzle was solved on its day or on the next. */
    public List<String> datesKept() {
        var dates = new ArrayList<String>();
        for (Results.Result line : log.all().list()) {
            String date = line.dailyDate();
            if (date != null
                    && is(PuzzleEvent.SOLVED, line)
                    && date.compareTo(line.day().yesterday().date()) >= 0) {
                dates.add(date);
            }
        }
        return dates;
    }

    private static boolean is(PuzzleEvent event, Results.Result line) {
        return line.figure(EVENT) == event.ordinal();
    }
}
