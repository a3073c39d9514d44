package masume.page.saves;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.storage.Aside;
import masume.page.storage.Store;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;

/** All the saved games of one piece: where they lie, which are waiting, and when they expire. */
public final class SaveSlots<G> {
    private static final int VISIT_SECONDS = 30 * 24 * 60 * 60;
    private static final int REGRET_SECONDS = 10 * 60;
    private static final int REPLACED_PER_SLOT = 3;

    private final Store store;
    private final Clock clock;
    private final String prefix;
    private final SaveFormat<G> format;

    public SaveSlots(Environment page, SaveFormat<G> format) {
        this.store = page.store();
        this.clock = page.clock();
        prefix = format.prefix();
        this.format = format;
        tidy();
    }

    public SaveSlot<G> slot(String name) {
        return new SaveSlot<>(this, store, name);
    }

    /** The same, for a page that lists no waiting games: an empty slot takes back the last one that was set aside from it. */
    public SaveSlot<G> refilledSlot(String own) {
        if (read(own) == null) {
            for (WaitingGame waiting : waitingBeside(own)) {
                if (Aside.originOf(waiting.slot()).equals(own)) {
                    return bringBack(waiting.slot(), own);
                }
            }
        }
        return slot(own);
    }

    public boolean holdsGame(String name) {
        return SlotKeys.isSlot(name) && name.startsWith(prefix) && read(name) != null;
    }

    public boolean isUnderWay(String name) {
        G game = read(name);
        return game != null && format.isUnderWay(game);
    }

    /** The games under way, other than the one in sight. The one that was played last comes first, but those that have hardly begun come after all others, the longest first. */
    public List<WaitingGame> waitingBeside(String slotInSight) {
        tidy();
        var waiting = new ArrayList<WaitingGame>();
        var shortfalls = new HashMap<String, Integer>();
        for (String name : slotsStartingWith(prefix)) {
            G game = name.equals(slotInSight) ? null : read(name);
            if (game != null && format.isUnderWay(game)) {

                boolean upFront = !Aside.REPLACED.marks(name) || age(name) < REGRET_SECONDS;
                waiting.add(new WaitingGame(name, format.name(Aside.originOf(name), game), upFront));
                shortfalls.put(name, format.isSlight(game) ? Integer.MAX_VALUE - format.effort(game) : 0);
            } else if (game != null && !Aside.originOf(name).equals(name)) {
                // An import cannot read games, so it also keeps those that have ended or not begun.
                remove(name);
            }
        }
        waiting.sort(Comparator.comparingInt((WaitingGame game) -> shortfalls.getOrDefault(game.slot(), 0))
                .thenComparingInt(game -> rank(game.slot())));
        return waiting;
    }

    /**
     * The slot in which a waiting game is played on. One that was set aside changes places with what lies there, which
     * counts as given up only if the player is taking back the very replacement that brought it into sight.
     */
    public SaveSlot<G> bringBack(String name, String slotInSight) {
        String origin = Aside.originOf(name);
        G game = read(name);
        String home = game != null && format.isRetired(origin) ? format.ownSlotFor(origin, game) : origin;
        if (game != null && !home.equals(name)) {
            boolean takenBack = Aside.REPLACED.marks(name) && home.equals(slotInSight);
            setAside(home, takenBack ? Aside.REPLACED : Aside.KEPT);
            move(name, home);
        }
        return slot(home);
    }

    @Nullable
    G read(String name) {
        return store.read(name, format::decode);
    }

    /** Another game must take its place at once. */
    @Nullable
    String setAside(String name, Aside reason) {
        if (!isUnderWay(name)) {
            return null;
        }
        String aside = store.copyAside(name, reason);
        notePlayed(aside);
        return aside;
    }

    /**
     * The latest replaced game always stays. Any other goes only for longer ones, and one that was replaced minutes ago
     * only for others as recent, so that neither quick restarts nor old long games push out what the player may want back.
     */
    private boolean isOutdone(String replaced) {
        int longer = 0;
        boolean latest = true;
        for (String other : slotsStartingWith(Aside.REPLACED.startFor(Aside.originOf(replaced)))) {
            latest &= age(other) >= age(replaced);
            boolean asRecent = (age(other) < REGRET_SECONDS) == (age(replaced) < REGRET_SECONDS);
            longer += asRecent && !other.equals(replaced) && effort(other) >= effort(replaced) ? 1 : 0;
        }
        return !latest && longer >= REPLACED_PER_SLOT;
    }

    private int effort(String name) {
        G game = read(name);
        return game == null ? 0 : format.effort(game);
    }

    /** A date is not worth a warning, and a game without one counts as just played. */
    void notePlayed(String name) {
        if (!store.tryWriteVersioned(SlotKeys.PLAYED + name, 1, "" + clock.secondsSince2020())) {
            store.remove(SlotKeys.PLAYED + name);
        }
    }

    void remove(String name) {
        store.remove(name);
        store.remove(SlotKeys.NOTE + name);
        store.remove(SlotKeys.PLAYED + name);
    }

    private void move(String from, String to) {
        store.move(from, to);
        store.remove(SlotKeys.PLAYED + from);
        notePlayed(to);
    }

    /** Within one second, the game that has just been replaced is the one that the player may be looking for. */
    private int rank(String name) {
        return 2 * age(name) + (Aside.REPLACED.marks(name) ? 0 : 1);
    }

    private int age(String name) {
        Integer played = store.readVersioned(SlotKeys.PLAYED + name, TextInput::integer);
        if (played == null || played < 0) {
            notePlayed(name);
            return 0;
        }
        return clock.secondsSince2020() - played;
    }

    private List<String> slotsStartingWith(String start) {
        List<String> names = store.names(start);
        names.removeIf(name -> !SlotKeys.isSlot(name));
        return names;
    }

    /** An import, or a tab from before an update, can fill a retired slot at any time, so this is no one-off. */
    private void tidy() {
        for (String name : slotsStartingWith(prefix)) {
            boolean lasting = format.isOwn(Aside.originOf(name)) && !Aside.REPLACED.marks(name);
            if (format.isRetired(name)) {
                giveOwnSlot(name);
            } else if ((!lasting && age(name) > VISIT_SECONDS) || (Aside.REPLACED.marks(name) && isOutdone(name))) {
                remove(name);
            }
        }
    }

    private void giveOwnSlot(String retired) {
        G game = read(retired);
        if (game != null) {
            String text = requireNonNull(store.text(retired));
            String own = format.ownSlotFor(retired, game);
            boolean furthest = format.effort(game) >= effort(own);
            if (furthest && !text.equals(store.text(own))) {
                setAside(own, Aside.KEPT);
            }
            move(retired, furthest ? own : Aside.KEPT.nameFor(own, text));
        }
    }
}
