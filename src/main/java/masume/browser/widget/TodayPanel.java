package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.Day;
import masume.core.TextInput;
import masume.page.daily.Today;
import masume.page.daily.WeekPresenter;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** The menu's week of daily puzzles, and what a solved one offers. */
public final class TodayPanel implements Today.View {
    private final Root root;
    private List<WeekPresenter.Entry> days = List.of();

    public TodayPanel(Root root) {
        this.root = root;
    }

    /** The second argument hears of each press that opens another puzzle. */
    public void connect(Today today, Runnable opened) {
        for (int i = 0; i < Day.WEEK; i++) {
            int weekday = i;
            Dom.onClick(Dom.append(root.part("days"), "button", ""), () -> {
                today.week().play(days.get(weekday).day());
                opened.run();
            });
        }
        root.onClick("week-before", () -> today.week().turn(-1));
        root.onClick("week-after", () -> today.week().turn(1));
        root.onClick("mistakes", () -> {
            today.week().playMistakes();
            opened.run();
        });
        root.onClick("today-next", () -> {
            today.goOn();
            opened.run();
        });
        root.onClick("share-result", today::shareResult);
        root.onClick("share-again", today::shareResult);
    }

    @Override
    public void showWeek(List<WeekPresenter.Entry> entries, boolean isLatest) {
        days = entries;
        root.text("week-dates", Message.of("today.week-of", entries.get(0).day().date()));
        root.enable("week-after", !isLatest);
        List<HTMLElement> buttons = root.within("days").all("button");
        for (int i = 0; i < buttons.size(); i++) {
            show(buttons.get(i), entries.get(i));
        }
    }

    private static void show(HTMLElement button, WeekPresenter.Entry entry) {
        button.setTextContent("");
        button.setAttribute("data-progress", TextInput.keyword(entry.standing()));
        button.setAttribute("aria-current", entry.isToday() ? "date" : "false");
        Dom.mark(button, "disabled", entry.standing() == WeekPresenter.Standing.TO_COME);
        Texts.append(
                Dom.append(button, "span", "note"), "today.day." + entry.day().weekday());
        Dom.append(button, "b", "")
                .setTextContent(""
                        + TextInput.integer(
                                TextInput.split(entry.day().date(), '-').get(2)));
        MenuEntry.appendSolvedMark(button);
    }

    @Override
    public void showDue(int mistakes) {
        root.show("mistakes", mistakes > 0);
        root.text("mistakes", Message.of("today.due", mistakes));
    }

    @Override
    public void showTask(Today.Kind kind) {
        if (kind == Today.Kind.NONE) {
            root.element().removeAttribute("data-today");
        } else {
            root.element().setAttribute("data-today", TextInput.keyword(kind));
        }
    }

    @Override
    public void showEnding(Message result, Message next) {
        root.text("today-result", result);
        root.text("today-next", next);
    }
}
