package masume.blocks.presenter.saves;

import masume.blocks.Game;
import masume.blocks.play.Playback;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.core.Work;
import masume.page.saves.SaveSlot;
import org.jspecify.annotations.Nullable;

/** A game together with the slot in which it is saved. */
public final class SavedRun {
    private static final int AUTOSAVE_MILLIS = 5000;

    private final SaveSlot<Replay> slot;
    private final Run run;
    private final Work loading;

    private int savedAt;

    SavedRun(SaveSlot<Replay> slot, Run run) {
        this(slot, run, () -> false, 0);
    }

    private SavedRun(SaveSlot<Replay> slot, Run run, Work loading, int savedAt) {
        this.slot = slot;
        this.run = run;
        this.loading = loading;
        this.savedAt = savedAt;
    }

    /** Null if the slot is empty. */
    static @Nullable SavedRun from(SaveSlot<Replay> slot) {
        Replay saved = slot.load();
        if (saved == null) {
            return null;
        }
        var playback = Playback.judged(saved);
        return new SavedRun(slot, playback.end(), playback, saved.millis());
    }

    public SaveSlot<Replay> slot() {
        return slot;
    }

    public Run run() {
        return run;
    }

    /** Brings the run up to where it was saved. */
    public Work loading() {
        return loading;
    }

    public Game game() {
        return run.game();
    }

    void save() {
        savedAt = game().millis();
        slot.save(run.replay().encode());
    }

    /** A long game takes longer to write, so it is written less often. */
    public boolean isSaveDue() {
        return game().millis() - savedAt > AUTOSAVE_MILLIS + game().millis() / 100;
    }

    /** Pieces that are known in advance set no records. The daily has its own. */
    public boolean setsRecords() {
        return !BlocksSaves.isSeeded(slot.name());
    }
}
