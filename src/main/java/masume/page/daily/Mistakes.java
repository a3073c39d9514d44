package masume.page.daily;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.core.Day;
import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/** The player's latest mistakes in one piece. Each has a key of its own, so tabs and imports add to them. */
public final class Mistakes {
    public static final String PREFIX = "mistake.";
    public static final int MOST_KEPT = 30;

    /** A week away leaves no pile. */
    public static final int MOST_IN_A_DAY = 3;

    /** The cause of so many of the latest mistakes, and the latest of those. */
    public record Habit(Mistake latest, int count, int total) {}

    private final Environment page;
    private final String start;

    /** Given the folder of the page that plays them. */
    public Mistakes(Environment page, String folder) {
        this.page = page;
        start = PREFIX + folder + ".";
    }

    /** One that is no puzzle counts towards a habit, but does not come back. An article's reader keeps none. */
    public void add(String cause, String text, boolean isPuzzle) {
        Day today = page.clock().today();
        var found = new Mistake(
                0,
                isPuzzle ? Mistake.TIMES : 0,
                today,
                today.plus(1),
                page.clock().secondsSince2020(),
                cause,
                text);
        if (!page.isEmbedded() && withId(found.id()) == null) {
            page.store().tryWriteVersioned(start + found.id(), 1, found.encode());
            dropOldest(true);
            dropOldest(false);
        }
    }

    /** Those that only count towards a habit take no puzzle's room. */
    private void dropOldest(boolean ofPuzzles) {
        List<Mistake> alike = stored();
        alike.removeIf(other -> (other.toSolve() > 0) != ofPuzzles);
        for (int i = MOST_KEPT; i < alike.size(); i++) {
            page.store().remove(start + alike.get(i).id());
        }
    }

    /** Those that are under way come first, and then the latest. */
    private List<Mistake> stored() {
        var all = new ArrayList<Mistake>();
        for (String name : page.store().readableNames(start)) {
            Mistake mistake = page.store().readVersioned(name, Mistake::decode);
            if (mistake != null) {
                all.add(mistake);
            }
        }
        all.sort((a, b) -> a.isUnderWay() != b.isUnderWay()
                ? (a.isUnderWay() ? -1 : 1)
                : a.foundAt() != b.foundAt() ? b.foundAt() - a.foundAt() : a.id() - b.id());
        return all;
    }

    @Nullable
    Mistake withId(int id) {
        return page.store().readVersioned(start + id, Mistake::decode);
    }

    /** Those that are left for today. */
    public List<Mistake> due() {
        Day today = page.clock().today();
        var due = new ArrayList<Mistake>();
        int room = MOST_IN_A_DAY;
        for (Mistake mistake : stored()) {
            room -= mistake.tries() > 0 && mistake.playedOn().number() == today.number() ? 1 : 0;
            if (mistake.isDueOn(today)) {
                due.add(mistake);
            }
        }
        return due.subList(0, Math.max(0, Math.min(room, due.size())));
    }

    /** Only the first thing that happens on a day when it is due counts. Tells how it now stands. */
    Mistake note(Mistake played, PuzzleEvent event) {
        Mistake stored = withId(played.id());
        if (stored == null || !stored.isDueOn(page.clock().today())) {
            return requireNonNullElse(stored, played);
        }
        Mistake after = stored.afterTry(page.clock().today(), event == PuzzleEvent.SOLVED);
        page.store().writeVersioned(start + after.id(), 1, after.encode());
        return after;
    }

    /** The commonest cause, or of two the more recent. Null while there are no mistakes. */
    public @Nullable Habit habit() {
        List<Mistake> all = stored();
        all.sort((a, b) -> b.foundAt() - a.foundAt());
        all = all.subList(0, Math.min(MOST_KEPT, all.size()));
        Habit worst = null;
        for (Mistake mistake : all) {
            int count = 0;
            for (Mistake other : all) {
                count += other.cause().equals(mistake.cause()) ? 1 : 0;
            }
            worst = worst == null || count > worst.count() ? new Habit(mistake, count, all.size()) : worst;
        }
        return worst;
    }
}
