package masume.page.editor;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;

/**
 * A text that an author has changed, with the steps that led to it and those that were undone.
 *
 * @param id empty for a text that has only been opened, which is no work yet
 * @param changedAt in seconds since 2020. Deleting counts as a change
 */
record WrittenWork(String id, int changedAt, boolean deleted, List<String> steps, int current) {
    /** What the longest format allows. A stray paste must not take the room of saved games. */
    private static final int LONGEST_STORED = 200_000;

    private static final int MOST_STEPS = 200;
    private static final int MOST_STORED_STEPS = 30;
    private static final int MOST_STORED_CHARACTERS = 20_000;
    private static final int LONGEST_TITLE = 60;

    static WrittenWork of(String id, int changedAt, String text) {
        return new WrittenWork(id, changedAt, false, List.of(text), 0);
    }

    static WrittenWork opened(String text) {
        return of("", 0, text);
    }

    boolean isOnlyOpened() {
        return id.isEmpty();
    }

    String text() {
        return steps.get(current);
    }

    boolean hasStep(int index) {
        return index >= 0 && index < steps.size();
    }

    boolean isWorthStoring() {
        boolean blank = steps.size() == 1 && TextInput.trim(text()).isEmpty();
        return !blank && text().length() <= LONGEST_STORED;
    }

    /** Its title or question, or else its first page's comment or line that is no setting. Empty if it has neither. */
    String title() {
        String first = "";
        for (String typed : TextInput.lines(TextInput.quote(text(), 40 * LONGEST_TITLE))) {
            var line = new SourceLine(0, TextInput.trim(typed));
            if ((line.key().equals("title") || line.key().equals("question"))
                    && !line.value().isEmpty()) {
                return TextInput.quote(line.value(), LONGEST_TITLE);
            }
            String words = line.key().equals("page") ? line.value() : line.isSetting() ? "" : line.text();
            first = first.isEmpty() ? words : first;
        }
        return TextInput.quote(first, LONGEST_TITLE);
    }

    /** A change that continues the last one takes its place. What was undone can no longer be redone. */
    WrittenWork changedTo(String text, boolean continues, int now) {
        var next = new ArrayList<>(
                steps.subList(Math.max(0, current + 1 - MOST_STEPS), continues ? current : current + 1));
        if (next.isEmpty() || !next.get(next.size() - 1).equals(text)) {
            next.add(text);
        }
        return new WrittenWork(id, now, false, next, next.size() - 1);
    }

    WrittenWork at(int step, int now) {
        return step == current ? this : new WrittenWork(id, now, false, steps, step);
    }

    /** With one more step at this place, which is then the current one. */
    WrittenWork withStep(int index, String text, int now) {
        var next = new ArrayList<>(steps);
        next.add(index, text);
        return new WrittenWork(id, now, false, next, index);
    }

    WrittenWork withId(String other) {
        return new WrittenWork(other, changedAt, deleted, steps, current);
    }

    WrittenWork withDeleted(boolean isDeleted, int now) {
        return new WrittenWork(id, now, isDeleted, steps, current);
    }

    /** Only the recent steps are stored. The last is always among them, however much has been undone. */
    String encode() {
        var kept = new ArrayList<String>();
        int place = 0;
        int characters = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            String step = steps.get(i);
            boolean fits = kept.size() < MOST_STORED_STEPS && characters + step.length() <= MOST_STORED_CHARACTERS;
            if (i == current || fits || (kept.size() < 2 && step.length() <= LONGEST_STORED)) {
                kept.add(0, step);
                characters += step.length();
                place += i < current ? 1 : 0;
            }
        }
        var head = new StringBuilder(changedAt + "," + (deleted ? 1 : 0) + "," + place);
        for (String step : kept) {
            head.append(',').append(step.length());
        }
        return head + "\n" + String.join("", kept);
    }

    static WrittenWork decode(String id, String stored) {
        int start = stored.indexOf('\n') + 1;
        String head = stored.substring(0, start);
        int[] figures = TextInput.integers(head, TextInput.split(head, ',').size());
        Refusal.checkIntact(figures.length > 3 && figures[0] >= 0 && figures[1] >= 0 && figures[1] <= 1);
        var steps = new ArrayList<String>();
        for (int i = 3; i < figures.length; i++) {
            Refusal.checkIntact(figures[i] >= 0 && figures[i] <= stored.length() - start);
            steps.add(stored.substring(start, start + figures[i]));
            start += figures[i];
        }
        var work = new WrittenWork(id, figures[0], figures[1] == 1, steps, figures[2]);
        Refusal.checkIntact(start == stored.length() && work.hasStep(work.current));
        return work;
    }
}
