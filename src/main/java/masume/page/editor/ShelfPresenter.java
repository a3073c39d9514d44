package masume.page.editor;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;

/** The list of an editor's works, and which of them is being written. */
public final class ShelfPresenter {
    /** A work in the list. Its date is in minutes since 2020. */
    public record Entry(String id, String title, int changedAt, boolean inSight, boolean deleted) {}

    private final StandingNotice deletion = new StandingNotice();
    private final Environment page;
    private final Shelf shelf;
    private final String example;
    private final Runnable onChange;
    private Draft draft;

    ShelfPresenter(Environment page, String kind, String example, Runnable onChange) {
        this.page = page;
        this.example = example;
        this.onChange = onChange;
        shelf = new Shelf(page, kind);
        draft = new Draft(shelf, requireNonNullElse(shelf.lastInSight(), WrittenWork.opened(example)));
        page.store().onOutsideChange(() -> {
            shelf.read();
            draft.follow();
            onChange.run();
        });
        // Another tab may have noted its own work since, and this one is to reload with this.
        page.visibility().onLeft(() -> {
            if (!draft.work().isOnlyOpened() || draft.canStep(-1)) {
                shelf.noteInSight(draft.work());
            }
        });
    }

    Draft draft() {
        return draft;
    }

    List<Entry> entries() {
        var entries = new ArrayList<Entry>();
        for (WrittenWork work : shelf.all()) {
            entries.add(new Entry(
                    work.id(),
                    work.title(),
                    work.changedAt() / 60,
                    work.id().equals(draft.work().id()),
                    work.deleted()));
        }
        return entries;
    }

    /** A sample, or a link's text. If it is that of one of the works, the author is back at that. */
    public void open(String text) {
        WrittenWork known = shelf.latest(work -> work.text().equals(text));
        if (text.equals(draft.text())) {
            return;
        }
        tellThatItStays();
        if (known == null) {
            draft.open(text);
            onChange.run();
        } else {
            turnTo(known);
        }
    }

    /** The whole text has been typed or pasted over. */
    void writeOver(String text) {
        if (text.contains(draft.text()) || TextInput.trim(draft.text()).isEmpty()) {
            draft.change(text, false);
        } else {
            tellThatItStays();
            draft.beginAnother(text);
        }
    }

    private void tellThatItStays() {
        if (shelf.get(draft.work().id()) != null) {
            page.notices().flash(Message.of("editor.kept", nameOf(draft.work().title())));
        }
    }

    public static Message nameOf(String title) {
        return title.isEmpty() ? Message.of("editor.untitled") : Message.of("site.as-typed", title);
    }

    public void startNew() {
        open(example);
    }

    public void pick(String id) {
        WrittenWork work = shelf.get(id);
        if (work != null && !id.equals(draft.work().id())) {
            turnTo(work);
        }
    }

    private void turnTo(WrittenWork work) {
        draft = new Draft(shelf, work);
        shelf.noteInSight(work);
        onChange.run();
    }

    public void delete(String id) {
        shelf.setDeleted(id, true);
        WrittenWork deleted = shelf.get(id);
        if (deleted == null) {
            return;
        }
        Message told = Message.of("editor.deleted", nameOf(deleted.title()));
        deletion.replaceWith(page.notices().offer(told, Message.of("editor.restore"), () -> restore(id)));
        // Undo must not lead back into it.
        turnTo(
                id.equals(draft.work().id())
                        ? requireNonNullElse(shelf.latest(any -> true), WrittenWork.opened(example))
                        : draft.work());
    }

    public void restore(String id) {
        deletion.dismiss();
        shelf.setDeleted(id, false);
        WrittenWork restored = shelf.get(id);
        if (restored != null) {
            turnTo(restored);
        }
    }
}
