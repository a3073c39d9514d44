package masume.page;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import masume.core.Day;
import masume.core.Rng;

/** A browser's profile for presenter tests: what its tabs share, and a clock that moves only when it is told to. */
public final class FakeBrowser {
    public static final String SITE = "https://site.example/masume/";
    public static final int DAY_MILLIS = 86_400_000;

    private record Task(long due, long order, FakePage page, Runnable action) {}

    /** By key, with the site's prefix. */
    public final Map<String, String> storage = new TreeMap<>();

    public final FakeDatabase database = new FakeDatabase();
    public int persistenceRequests;

    /** True plays a machine on which each step of some work takes a whole slice. */
    public boolean slow;

    /** False plays a site on plain http. */
    public boolean hasLocks = true;

    /** True plays the moment between one tab's write and another's hearing of it. */
    public boolean withholdsStorageEvents;

    /** True plays tabs in processes of their own, which hear of one write before the next is made. */
    public boolean tellsOfEachWrite;

    final List<FakePage> pages = new ArrayList<>();
    final FakeTabs.Shared shared = new FakeTabs.Shared();
    final Rng entropy;

    /** The next page to open is a reload. */
    boolean reloading;

    private final TreeSet<Task> tasks =
            new TreeSet<>(Comparator.comparingLong(Task::due).thenComparingLong(Task::order));
    private long scheduled;
    private long millis = Instant.parse("2026-12-25T21:00:00Z").toEpochMilli();
    private long quota = Long.MAX_VALUE;

    public FakeBrowser() {
        this(1);
    }

    public FakeBrowser(int seed) {
        entropy = new Rng(seed);
    }

    public Day today() {
        return new Day((int) (millis / DAY_MILLIS));
    }

    /** Runs all that falls due meanwhile. */
    public void pass(long duration) {
        long end = millis + duration;
        for (Task task = nextDue(end); task != null; task = nextDue(end)) {
            tasks.remove(task);
            millis = Math.max(millis, task.due());
            task.action().run();
        }
        millis = Math.max(millis, end);
    }

    /** The machine sleeps until just after midnight (UTC), so no timer runs on the way. */
    public void passMidnight() {
        sleep(DAY_MILLIS - millis % DAY_MILLIS + 1000);
    }

    public void sleep(long duration) {
        pages.forEach(FakePage::hide);
        millis += duration;
        pass(0);
    }

    /** From now on, nothing fits that would make the storage larger. */
    public void fillStorage() {
        quota = size();
    }

    public void freeStorage() {
        quota = Long.MAX_VALUE;
    }

    long lookAtClock() {
        millis += slow ? 20 : 0;
        return millis;
    }

    long millis() {
        return millis;
    }

    Runnable schedule(FakePage page, int delay, Runnable action) {
        var task = new Task(millis + delay, scheduled++, page, action);
        if (pages.contains(page)) {
            tasks.add(task);
        }
        return () -> tasks.remove(task);
    }

    void forget(FakePage page) {
        pages.remove(page);
        tasks.removeIf(task -> task.page() == page);
    }

    /** Tells whether there was room. A null value removes the key. */
    boolean store(FakePage writer, String key, String value) {
        String before = value == null ? storage.remove(key) : storage.put(key, value);
        if (quota != Long.MAX_VALUE && size() > quota) {
            storage.compute(key, (unused, tooLarge) -> before);
            return false;
        }
        for (FakePage page : pages) {
            if (page != writer && !Objects.equals(before, value) && !withholdsStorageEvents) {
                page.hearOfStorageChange();
            }
        }
        return true;
    }

    private long size() {
        return storage.entrySet().stream()
                .mapToLong(entry -> entry.getKey().length() + entry.getValue().length())
                .sum();
    }

    private Task nextDue(long end) {
        for (Task task : tasks) {
            if (task.due() > end) {
                return null;
            }
            if (!task.page().isFrozen()) {
                return task;
            }
        }
        return null;
    }
}
