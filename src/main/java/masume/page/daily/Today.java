package masume.page.daily;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.core.Day;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.editor.Route;
import masume.page.message.Message;
import masume.page.time.Stopwatch;
import org.jspecify.annotations.Nullable;

/** Leads through a day's puzzle and the mistakes that are due, on the page that plays them. The page says what happens in each. */
public final class Today {
    /** What is in sight. */
    public enum Kind {
        NONE,
        DAILY,
        DAILY_AGAIN,
        MISTAKE
    }

    public interface View extends WeekPresenter.View {
        void showTask(Kind kind);

        /** Once it is solved: how it has gone, and where its main button leads. */
        void showEnding(Message result, Message next);
    }

    private static final int SHORTEST_LOOK_MILLIS = 1000;

    private final Environment page;
    private final String folder;
    private final Route route;
    private final View view;
    private final DailyLog log;
    private final Mistakes mistakes;
    private final WeekPresenter week;
    private final Stopwatch lap;
    private @Nullable Day day;
    private @Nullable Mistake mistake;

    /** A frame that is scrolled away is not, though its document is not hidden. */
    private boolean inSight;

    /** Given the page's folder. */
    public Today(Environment page, String folder, Route route, View view) {
        this.page = page;
        this.folder = folder;
        this.route = route;
        this.view = view;
        log = new DailyLog(page, folder);
        mistakes = new Mistakes(page, folder);
        week = new WeekPresenter(page, route, log, mistakes, view);
        lap = new Stopwatch(page.clock());
        inSight = !page.visibility().isHidden();
        page.visibility().onHidden(() -> {
            inSight = false;
            leave();
        });
        page.visibility().onShown(() -> {
            inSight = true;
            lap.start();
        });
        page.store().onOutsideChange(week::show);
        page.clock().onNewDay(week::show);
    }

    public WeekPresenter week() {
        return week;
    }

    /** Takes up a fragment with its hash sign, and tells whether it has a puzzle to show. */
    public boolean open(String fragment) {
        String date = TodayLink.valueIn(page.address(), fragment, TodayLink.TODAY);
        day = date == null ? null : dayOf(date);
        String id = TodayLink.valueIn(page.address(), fragment, TodayLink.MISTAKES);
        if (day == null && id != null) {
            openMistake(TextInput.integer(id));
        }
        view.showTask(kind());
        return isOpen();
    }

    private Kind kind() {
        if (day != null) {
            return log.resultOf(day) == null ? Kind.DAILY : Kind.DAILY_AGAIN;
        }
        return mistake != null ? Kind.MISTAKE : Kind.NONE;
    }

    private Day dayOf(String date) {
        Day today = page.clock().today();
        Day named = date.isEmpty() ? today : Day.named(date);
        if (named == null || named.number() > today.number()) {
            throw new Refusal(named == null ? "today.bad.date" : "today.bad.early", TextInput.quote(date));
        }
        return named;
    }

    /** The address then names it, so that a reload does not bring another. */
    private void openMistake(int id) {
        List<Mistake> due = mistakes.due();
        Mistake named = mistakes.withId(id);
        mistake = named != null || due.isEmpty() ? named : due.get(0);
        if (mistake == null) {
            page.notices().flash(Message.of("today.none-due"));
        } else {
            route.amend(TodayLink.to(mistake));
        }
    }

    /** The time spent looking counts, whether a reload, the menu or another tab comes next. */
    private void leave() {
        if (day != null && lap.millis() >= SHORTEST_LOOK_MILLIS) {
            log.add(day, PuzzleEvent.LEFT, lap.millis());
        }
        lap.reset(0);
    }

    private void startLap() {
        lap.reset(0);
        if (inSight) {
            lap.start();
        }
    }

    public void close() {
        leave();
        day = null;
        mistake = null;
        view.showTask(Kind.NONE);
        week.show();
    }

    public boolean isOpen() {
        return day != null || mistake != null;
    }

    /** Hands over the text of the puzzle that is open. A day's has to be made first. */
    public void withText(BiConsumer<Day, Consumer<String>> maker, Consumer<String> show) {
        if (day == null) {
            show.accept(requireNonNull(mistake).text());
            return;
        }
        maker.accept(day, text -> {
            startLap();
            show.accept(text);
        });
    }

    /** Of the puzzle that is open. A day that was solved before has its result in place of its stars. */
    public Message title() {
        if (day == null) {
            return Message.of(
                    "today.mistake",
                    Day.ofSecond(requireNonNull(mistake).foundAt()).date());
        }
        DailyResult result = log.resultOf(day);
        return Message.of(
                "today.title",
                Message.of("today.day." + day.weekday()),
                day.date(),
                result == null ? starsOf(day) : result.summary());
    }

    private static String starsOf(Day day) {
        return "★".repeat(day.weekday() + 1) + "☆".repeat(Day.WEEK - 1 - day.weekday());
    }

    /** What leads to the day in sight on any later day, or null. */
    public @Nullable String bookmark() {
        return day == null ? null : TodayLink.to(day);
    }

    /** Any other puzzle's events are ignored. */
    public void note(PuzzleEvent event) {
        if (day != null) {
            log.add(day, event, lap.millis());
            startLap();
        } else if (mistake != null) {
            mistake = mistakes.note(mistake, event);
        }
        if (isOpen() && event == PuzzleEvent.SOLVED) {
            view.showEnding(result(), labelOfNext());
        }
    }

    private Message result() {
        if (day != null) {
            return Message.of("site.as-typed", requireNonNull(log.resultOf(day)).summary());
        }
        Mistake played = requireNonNull(mistake);
        int days = played.due().number() - page.clock().today().number();
        return Message.of(
                played.toSolve() == 0 ? "today.learnt" : days > 1 ? "today.back-later" : "today.back-tomorrow", days);
    }

    private Message labelOfNext() {
        int due = mistakes.due().size();
        return isTodaysWaiting()
                ? Message.of("today.name")
                : due > 0 ? Message.of("today.due", due) : Message.of("today.more");
    }

    private boolean isTodaysWaiting() {
        return log.resultOf(page.clock().today()) == null;
    }

    /** To today's puzzle, then through the mistakes that are due, and then to the front page's other dailies. */
    public void goOn() {
        List<Mistake> due = mistakes.due();
        if (isTodaysWaiting()) {
            route.go(TodayLink.to(page.clock().today()));
        } else if (!due.isEmpty()) {
            route.go(TodayLink.to(due.get(0)));
        } else {
            page.visit("../index.html#" + TodayLink.TODAY);
        }
    }

    /** Of the first time that the day in sight was solved. */
    public void shareResult() {
        DailyResult result = day == null ? null : log.resultOf(day);
        if (day != null && result != null) {
            page.sharing()
                    .share(
                            Message.of(
                                    "today.shared",
                                    Message.of("today.of." + folder),
                                    day.date(),
                                    starsOf(day),
                                    result.summary()),
                            Links.toPage(page.address(), folder) + "#" + TodayLink.to(day));
        }
    }
}
