package masume.page.editor;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import masume.core.Refusal;
import masume.core.Rng;
import masume.page.Environment;
import masume.page.storage.Aside;
import masume.page.storage.Store;
import org.jspecify.annotations.Nullable;

/** The stored works of one editor. Each has a key of its own, so no tab and no import writes one over another. */
final class Shelf {
    private static final int DELETED_SECONDS = 30 * 24 * 60 * 60;

    /** As this page last read or wrote them. */
    private final Map<String, WrittenWork> works = new HashMap<>();

    private final Environment page;
    private final Store store;
    private final String prefix;
    private final String drafts;
    private final String bookmark;

    Shelf(Environment page, String kind) {
        this.page = page;
        store = page.store();
        prefix = "work." + kind + ".";
        drafts = "draft." + kind;
        bookmark = "editing." + kind;
        read();
    }

    /** An import, or a tab from before an update, can bring drafts and copies at any time, so they are looked for each time. */
    void read() {
        works.clear();
        List<String> names = store.readableNames(prefix);
        for (String name : names) {
            WrittenWork work = Aside.KEPT.marks(name) ? null : workIn(name);
            if (work != null && work.deleted() && work.changedAt() < now() - DELETED_SECONDS) {
                store.remove(name);
            } else if (work != null) {
                works.put(work.id(), work);
            }
        }
        for (String name : names) {
            if (Aside.KEPT.marks(name)) {
                moveIn(name, workIn(name));
            }
        }
        for (String name : store.readableNames(drafts)) {
            moveIn(name, store.readVersioned(name, text -> draftOf(text, name.contains(".earlier"))));
        }
    }

    private @Nullable WrittenWork workIn(String name) {
        return store.readVersioned(
                name, text -> WrittenWork.decode(Aside.originOf(name).substring(prefix.length()), text));
    }

    /** The second release kept two texts for each editor, each after a sign that told whether it had been changed. */
    private WrittenWork draftOf(String stored, boolean earlier) {
        Refusal.checkIntact(stored.startsWith("+") || stored.startsWith("="));
        return WrittenWork.of(idFor(stored.substring(1)), Math.max(0, now() - (earlier ? 1 : 0)), stored.substring(1));
    }

    private void moveIn(String name, @Nullable WrittenWork arrival) {
        if (arrival != null && (arrival.deleted() || unite(arrival))) {
            store.remove(name);
        }
    }

    /** Of two copies, the one that has grown from the other stays, and otherwise both do. Tells whether all is stored. */
    private boolean unite(WrittenWork copy) {
        WrittenWork own = works.get(copy.id());
        if (own == null) {
            return write(copy);
        }
        if (hasPassed(own, copy)) {
            return write(own.deleted() ? own.withDeleted(false, now()) : own);
        }
        return hasPassed(copy, own) ? write(copy) : unite(copy.withId(idFor(copy.id() + copy.text())));
    }

    private static boolean hasPassed(WrittenWork work, WrittenWork other) {
        int step = work.steps().indexOf(other.text());
        return step >= 0
                && step <= work.current()
                && work.steps().contains(other.steps().get(other.steps().size() - 1));
    }

    private static String idFor(String text) {
        return "" + (Rng.seedOf(text) >>> 1);
    }

    String newId() {
        String id = "" + (page.entropy().seed() >>> 1);
        return store.text(prefix + id) == null ? id : newId();
    }

    int now() {
        return page.clock().secondsSince2020();
    }

    /** Returns it as stored: as another work, if some other page has changed it since this one looked. */
    WrittenWork save(WrittenWork work) {
        if (work.isOnlyOpened() || !work.isWorthStoring()) {
            return work;
        }
        WrittenWork known = works.get(work.id());
        WrittenWork stored = workIn(prefix + work.id());
        boolean outdated = stored != null && (known == null || !stored.encode().equals(known.encode()));
        WrittenWork saved = outdated ? work.withId(newId()) : work;
        if (stored != null) {
            works.put(stored.id(), stored);
        }
        write(saved);
        return saved;
    }

    private boolean write(WrittenWork work) {
        works.put(work.id(), work);
        return store.writeVersioned(prefix + work.id(), 1, work.encode());
    }

    /** Only the mark is changed, on whatever is stored now. */
    void setDeleted(String id, boolean deleted) {
        WrittenWork work = workIn(prefix + id);
        if (work != null) {
            write(work.withDeleted(deleted, now()));
        }
    }

    @Nullable
    WrittenWork get(String id) {
        return works.get(id);
    }

    /** The latest first, with those that have been deleted. */
    List<WrittenWork> all() {
        var all = new ArrayList<>(works.values());
        all.sort((a, b) -> a.changedAt() == b.changedAt() ? a.id().compareTo(b.id()) : b.changedAt() - a.changedAt());
        return all;
    }

    /** Of those that have not been deleted. */
    @Nullable
    WrittenWork latest(Predicate<WrittenWork> condition) {
        for (WrittenWork work : all()) {
            if (!work.deleted() && condition.test(work)) {
                return work;
            }
        }
        return null;
    }

    /** It is what a reload comes back to. */
    void noteInSight(WrittenWork work) {
        if (work.isWorthStoring()) {
            store.tryWriteVersioned(bookmark, 1, work.isOnlyOpened() ? "=" + work.text() : work.id());
        }
    }

    /** Without a note of that, the latest work. */
    @Nullable
    WrittenWork lastInSight() {
        String noted = requireNonNullElse(store.readVersioned(bookmark, text -> text), "");
        WrittenWork work = noted.startsWith("=") ? WrittenWork.opened(noted.substring(1)) : works.get(noted);
        return work == null || work.deleted() ? latest(any -> true) : work;
    }
}
