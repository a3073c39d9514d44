package masume.blocks.presenter.saves;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Mode;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.saves.Bookmark;
import masume.page.saves.SaveSlots;
import masume.page.saves.WaitingGame;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** Decides which game the page opens, and makes sure that starting one loses no other. */
public final class GameKeeper {
    private static final int TAKE_BACK_MILLIS = 8000;

    /** Against the clock, starting over is routine, and a notice each time would be in the way. */
    private static final int ROUTINE_RESTART_MILLIS = 20_000;

    private static final int PIECES_WORTH_KEEPING = 10;

    private final StandingNotice notice = new StandingNotice();
    private final Environment page;
    private final NextGame next;
    private final BlocksSaves format;
    private final SaveSlots<Replay> slots;
    private final Bookmark bookmark;
    private final Timer noticeEnd;

    public GameKeeper(Environment page, NextGame next, BlocksSaves format) {
        this.page = page;
        this.next = next;
        this.format = format;
        slots = new SaveSlots<>(page, format);
        bookmark = new Bookmark(page, slots, next.slot());
        noticeEnd = new Timer(page.clock());
    }

    /** The game that a reload, or a later visit, comes back to. */
    @Nullable
    public SavedRun leftHere() {
        String marked = bookmark.marked();
        if (marked != null) {
            return bringBack(marked, "");
        }
        SavedRun chosen = unfinished();
        String yesterdays = BlocksSaves.dailySlot(page.clock().today().yesterday());
        // A link to the daily means today's.
        boolean cutShort = page.address().isReturn() && next.mode() == Mode.DAILY && slots.isUnderWay(yesterdays);
        return chosen == null && cutShort ? bringBack(yesterdays, "") : chosen;
    }

    /** The game that is saved where the next one would go. */
    @Nullable
    public SavedRun unfinished() {
        return SavedRun.from(slots.slot(next.slot()));
    }

    public boolean hasUnfinished() {
        return slots.isUnderWay(next.slot());
    }

    /** The next game, neither begun nor saved. */
    public SavedRun unplayed() {
        return new SavedRun(slots.slot(next.slot()), Run.judged(next.setup()));
    }

    /** Whether starting the next game would replace one other than this. */
    public boolean wouldReplaceAnother(SavedRun inSight) {
        return hasUnfinished() && !next.slot().equals(inSight.slot().name());
    }

    /** Saves the next game in place of what was there. The callback is given the slot of a game to be taken back. */
    public SavedRun begin(SavedRun inSight, Consumer<String> takeBack) {
        SavedRun game = unplayed();
        boolean seen = game.slot().name().equals(inSight.slot().name())
                && !inSight.slot().isOutdated();
        Replay replaced = game.slot().load();
        String aside = game.slot().vacate(seen);
        save(game);
        notice.dismiss();
        if (aside != null && replaced != null && !isRoutineRestart(replaced)) {
            Message told = Message.of("saves.replaced", format.name(game.slot().name(), replaced));
            notice.replaceWith(page.notices().offer(told, Message.of("saves.take-back"), () -> takeBack.accept(aside)));
            noticeEnd.after(TAKE_BACK_MILLIS, notice::dismiss);
        }
        return game;
    }

    private static boolean isRoutineRestart(Replay replaced) {
        return replaced.setup().mode().isAgainstClock() && replaced.millis() < ROUTINE_RESTART_MILLIS;
    }

    public void save(SavedRun game) {
        game.save();
        bookmark.notePlay(game.slot().name());
        mark(game);
    }

    public void savePaused(SavedRun game) {
        save(game);
        if (game.game().tally().pieces() >= PIECES_WORTH_KEEPING) {
            page.askToPersist();
        }
    }

    public void end(SavedRun game) {
        game.slot().clear();
        LastGame.keep(page, game.run().replay());
        bookmark.mark("", "");
    }

    public void mark(SavedRun inSight) {
        bookmark.mark(inSight.slot().name(), next.slot());
    }

    @Nullable
    public SavedRun bringBack(String slot, String slotInSight) {
        notice.dismiss();
        SavedRun game = SavedRun.from(slots.bringBack(slot, slotInSight));
        if (game != null && format.isOwn(game.slot().name())) {
            // The link has been left, so the next game is not seeded.
            page.parameters().drop("seed");
        }
        return game;
    }

    public List<WaitingGame> waitingBeside(String slotInSight) {
        return slots.waitingBeside(slotInSight);
    }

    /** What another tab has made of this game, which the player is told. Null if it is over. */
    @Nullable
    public SavedRun newer(SavedRun outdated) {
        SavedRun newer = SavedRun.from(outdated.slot());
        noticeEnd.cancel();
        notice.replaceWith(
                page.notices().showOnPage(Message.of(newer == null ? "saves.ended-elsewhere" : "saves.newer")));
        return newer;
    }

    /** Play goes on, so what was said of the last change is stale. */
    public void dismissNews() {
        if (!noticeEnd.isPending()) {
            notice.dismiss();
        }
    }
}
