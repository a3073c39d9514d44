package masume.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import masume.page.message.Message;
import masume.page.message.Notices;

/** Notices as English sentences. Those that would go by themselves stay, so that a test can read them. */
public final class FakeNotices implements Notices {
    private static final class Shown {
        String text;
        Runnable action;
    }

    public String announced = "";
    public int percent;

    private final List<Shown> shown = new ArrayList<>();
    private final List<String> everSaid = new ArrayList<>();
    private final Function<Message, String> words;

    FakeNotices(Function<Message, String> words) {
        this.words = words;
    }

    public List<String> all() {
        return shown.stream().map(notice -> notice.text).toList();
    }

    /** All that are up, a line each. An offer's button follows in brackets. */
    public String text() {
        return String.join("\n", all());
    }

    public boolean hasSaid(String part) {
        return everSaid.stream().anyMatch(text -> text.contains(part));
    }

    void takeOffer() {
        Shown offer = shown.stream()
                .filter(notice -> notice.action != null)
                .findFirst()
                .orElseThrow();
        shown.remove(offer);
        offer.action.run();
    }

    private Notice add(String text, Runnable action) {
        var notice = new Shown();
        notice.text = text;
        notice.action = action;
        shown.add(notice);
        everSaid.add(text);
        return () -> shown.remove(notice);
    }

    @Override
    public Notice show(Message message) {
        return add(words.apply(message), null);
    }

    @Override
    public Notice showOnPage(Message message) {
        return show(message);
    }

    @Override
    public void flash(Message message) {
        show(message);
    }

    @Override
    public Notice offer(Message message, Message button, Runnable action) {
        return add(words.apply(message) + " [" + words.apply(button) + "]", action);
    }

    @Override
    public Progress progress(Message doing, Runnable stop) {
        Notice notice = offer(doing, Message.of("site.cancel"), stop);
        return new Progress() {
            @Override
            public void show(int now) {
                percent = now;
            }

            @Override
            public void dismiss() {
                notice.dismiss();
            }
        };
    }

    @Override
    public void clear() {
        shown.clear();
    }

    @Override
    public void announce(Message message) {
        announced = words.apply(message);
    }
}
