package masume.mines.presenter.saves;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import masume.core.Day;
import masume.mines.Level;
import masume.mines.Round;
import masume.mines.Size;
import masume.page.Environment;
import masume.page.saves.Bookmark;
import masume.page.saves.SaveSlot;
import masume.page.saves.SaveSlots;
import masume.page.saves.WaitingGame;

/** Decides which round each request leads to. No round is ever put where another is under way, unless that is set aside. */
public final class RoundKeeper {
    private final MinesSaves format = new MinesSaves();
    private final Environment page;
    private final LinkedBoard link;
    private final SaveSlots<Round> slots;
    private final Bookmark bookmark;

    /** The slot to which a {@code #board=} in the URL leads. */
    private String fragmentSlot = "";

    public RoundKeeper(Environment page) {
        this.page = page;
        link = new LinkedBoard(page);
        slots = new SaveSlots<>(page, format);
        bookmark = new Bookmark(page, slots, addressedSlot());
    }

    /** The round that the URL's query leads to. A reload comes back to a daily that midnight has cut short; a link leads to today's. */
    public SavedRound leftHere() {
        String marked = bookmark.marked();
        if (marked != null) {
            return bringBack(marked, "");
        }
        if (!page.parameters().isOn("daily")) {
            return home();
        }
        Day today = page.clock().today();
        boolean cutShort = page.address().isReturn()
                && !slots.holdsGame(MinesSaves.dailySlot(today))
                && slots.isUnderWay(MinesSaves.dailySlot(today.yesterday()));
        return daily(cutShort ? today.yesterday() : today);
    }

    private SavedRound home() {
        SaveSlot<Round> slot = slots.slot(link.homeSlot());
        SavedRound saved = SavedRound.from(slot);
        if (saved != null && !saved.state().isOver()) {
            return saved;
        }
        Size size = requireNonNullElse(
                link.size(),
                saved == null ? Level.BEGINNER.size() : saved.round().size());
        return new SavedRound(slot, link.fresh(size), false);
    }

    public boolean isHome(SavedRound inSight) {
        return inSight.isIn(link.homeSlot());
    }

    /** Whether {@link #next} leads back to a game and not to a new one. */
    public boolean isHomeWaiting(SavedRound inSight) {
        return !isHome(inSight) && slots.isUnderWay(link.homeSlot());
    }

    /** A new game like this one. But a visit ends at the game that was left for it. */
    public SavedRound next(SavedRound inSight) {
        return isHomeWaiting(inSight) || inSight.day() != null
                ? home()
                : ofSize(inSight.round().size(), inSight);
    }

    /** A new game, unless one of that size is waiting out of sight where it would go. */
    public SavedRound ofSize(Size size, SavedRound inSight) {
        link.choose(size);
        SavedRound home = home();
        if (isHomeWaiting(inSight) && home.round().size().name().equals(size.name())) {
            return home;
        }
        home.slot().vacate(isHome(inSight) && !inSight.slot().isOutdated());
        return new SavedRound(home.slot(), link.fresh(size), false);
    }

    /** A day's board as it was left, even if that was at its end. */
    public SavedRound daily(Day day) {
        SaveSlot<Round> slot = slots.slot(MinesSaves.dailySlot(day));
        Round saved = slot.load();
        return new SavedRound(slot, saved == null ? DailyBoard.deal(day) : saved, false);
    }

    /** The same mines once more. A second try at a daily counts as helped, and leaves the first as it ended. */
    public SavedRound again(SavedRound ended) {
        Day day = ended.day();
        if (day != null) {
            Round secondTry = DailyBoard.deal(day);
            secondTry.acceptHelp();
            return resumed(MinesSaves.secondTrySlot(day), secondTry);
        }
        return ended.watched()
                ? board(ended.round())
                : resumed(ended.slot().name(), ended.round().again());
    }

    /** An imported or shared board: as it was left, or else unplayed. */
    public SavedRound board(Round laid) {
        return resumed(MinesSaves.boardSlot(laid), laid.again());
    }

    public SavedRound linkedBoard(Round laid) {
        fragmentSlot = MinesSaves.boardSlot(laid);
        return board(laid);
    }

    public SavedRound watched(Round played) {
        fragmentSlot = "";
        return new SavedRound(slots.slot(MinesSaves.boardSlot(played)), played, true);
    }

    /** The player takes someone else's game over. */
    public SavedRound adopt(SavedRound watched) {
        watched.slot().vacate(false);
        return new SavedRound(watched.slot(), watched.round(), false);
    }

    private SavedRound resumed(String name, Round unplayed) {
        SaveSlot<Round> slot = slots.slot(name);
        Round saved = slot.load();
        return new SavedRound(slot, saved != null && format.isUnderWay(saved) ? saved : unplayed, false);
    }

    public SavedRound bringBack(String name, String slotInSight) {
        SaveSlot<Round> slot = slots.bringBack(name, slotInSight);
        SavedRound saved = SavedRound.from(slot);
        if (saved != null && format.isOwn(slot.name()) && !page.isEmbedded()) {
            link.leave();
        }
        return saved == null ? home() : saved;
    }

    public List<WaitingGame> waitingBeside(SavedRound inSight) {
        return slots.waitingBeside(inSight.watched() ? "" : inSight.slot().name());
    }

    public void save(SavedRound saved, int clockMillis) {
        if (!saved.watched()) {
            saved.save(clockMillis);
            bookmark.notePlay(saved.slot().name());
        }
    }

    /** Makes the URL lead to this round. Tells whether its fragment does that. */
    public boolean address(SavedRound inSight) {
        if (inSight.isIn(fragmentSlot) && page.parameters().hasFragment()) {
            return true;
        }
        fragmentSlot = "";
        page.parameters().dropFragment();
        if (inSight.day() != null) {
            page.parameters().set("daily", "1");
        } else {
            page.parameters().drop("daily");
        }
        bookmark.mark(inSight.slot().name(), addressedSlot());
        return false;
    }

    private String addressedSlot() {
        return page.parameters().isOn("daily")
                ? MinesSaves.dailySlot(page.clock().today())
                : link.homeSlot();
    }
}
