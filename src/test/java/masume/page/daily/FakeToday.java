package masume.page.daily;

import java.util.List;
import masume.page.FakePage;
import masume.page.message.Message;

/** What a page shows of its dailies and mistakes. */
public final class FakeToday implements Today.View {
    public List<WeekPresenter.Entry> week;
    public Today.Kind kind;
    public int due;
    public String result;
    public String next;

    private final FakePage page;

    public FakeToday(FakePage page) {
        this.page = page;
    }

    @Override
    public void showWeek(List<WeekPresenter.Entry> days, boolean isLatest) {
        week = days;
    }

    @Override
    public void showDue(int mistakes) {
        due = mistakes;
    }

    @Override
    public void showTask(Today.Kind shown) {
        kind = shown;
        result = null;
    }

    @Override
    public void showEnding(Message told, Message button) {
        result = page.words(told);
        next = page.words(button);
    }
}
