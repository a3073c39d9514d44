package masume.page.editor;

import java.util.ArrayList;
import java.util.List;

/** The text in an editor. Undo leads back through the steps of its work, and then to the text from which the author came to that. */
final class Draft {
    private final List<WrittenWork> trail = new ArrayList<>();
    private final Shelf shelf;
    private int place;

    Draft(Shelf shelf, WrittenWork first) {
        this.shelf = shelf;
        trail.add(first);
    }

    WrittenWork work() {
        return trail.get(place);
    }

    String text() {
        return work().text();
    }

    /** One that continues the last change is undone together with it. */
    void change(String text, boolean continues) {
        if (text.equals(text())) {
            return;
        }
        if (work().isOnlyOpened()) {
            beginAnother(text);
        } else {
            forgetTrailAhead();
            save(work().changedTo(text, continues, shelf.now()));
        }
    }

    /** The work in sight stays on the shelf as it is. */
    void beginAnother(String text) {
        goOnTo(shelf.save(WrittenWork.of(shelf.newId(), shelf.now(), text)));
    }

    /** A text that becomes a work once it is changed. */
    void open(String text) {
        goOnTo(WrittenWork.opened(text));
    }

    private void goOnTo(WrittenWork next) {
        forgetTrailAhead();
        trail.add(++place, next);
        shelf.noteInSight(next);
    }

    private void forgetTrailAhead() {
        while (trail.size() > place + 1) {
            trail.remove(trail.size() - 1);
        }
    }

    /** Back (-1) or forward (1). */
    boolean canStep(int direction) {
        return work().hasStep(work().current() + direction) || isOnTrail(place + direction);
    }

    private boolean isOnTrail(int index) {
        return index >= 0 && index < trail.size();
    }

    void step(int direction) {
        if (work().hasStep(work().current() + direction)) {
            save(work().at(work().current() + direction, shelf.now()));
        } else if (isOnTrail(place + direction)) {
            place += direction;
            save(work());
        }
    }

    /** The text box has undone or redone by itself. Its steps are its own, and may be longer or shorter than these. */
    void stepTo(String text, int direction) {
        for (int index = place; isOnTrail(index); index += direction) {
            WrittenWork work = trail.get(index);
            for (int step = work.current(); work.hasStep(step); step += direction) {
                if (work.steps().get(step).equals(text)) {
                    place = index;
                    save(work.at(step, shelf.now()));
                    return;
                }
            }
        }
        if (work().isOnlyOpened()) {
            beginAnother(text);
        } else {
            save(work().withStep(work().current() + Math.max(0, direction), text, shelf.now()));
        }
    }

    private void save(WrittenWork work) {
        trail.set(place, shelf.save(work));
        shelf.noteInSight(work());
    }

    /** The shelf has been read anew, and other pages may have changed these works. */
    void follow() {
        for (int i = 0; i < trail.size(); i++) {
            WrittenWork stored = shelf.get(trail.get(i).id());
            if (stored != null
                    && trail.get(i).isWorthStoring()
                    && !stored.encode().equals(trail.get(i).encode())) {
                trail.set(i, stored);
            }
        }
    }
}
