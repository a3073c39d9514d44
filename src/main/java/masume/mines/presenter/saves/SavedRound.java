package masume.mines.presenter.saves;

import masume.core.Day;
import masume.core.TextInput;
import masume.mines.MinesGame;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.State;
import masume.page.saves.SaveSlot;
import org.jspecify.annotations.Nullable;

/**
 * A round together with the slot in which it is saved.
 *
 * @param watched it is someone else's finished game: it is not saved, and the slot is only where playing on would lead
 */
public record SavedRound(SaveSlot<Round> slot, Round round, boolean watched) {
    public MinesGame game() {
        return round.game();
    }

    /** What lies in the slot now, or null. */
    public static @Nullable SavedRound from(SaveSlot<Round> slot) {
        Round saved = slot.load();
        if (saved == null) {
            return null;
        }
        saved.noteBegunAt(TextInput.integer(slot.note()));
        return new SavedRound(slot, saved, false);
    }

    /** Where a board was begun before matters until it is begun again. */
    void save(int clockMillis) {
        slot.save(round.encode(clockMillis));
        slot.setNote(state() == State.INIT && round.begunAt() != Round.NO_START ? "" + round.begunAt() : "");
    }

    public State state() {
        return round.game().state();
    }

    boolean isIn(String slotName) {
        return !watched && slot.name().equals(slotName);
    }

    /** Null unless this is the player's own try at a daily board. */
    @Nullable
    public Day day() {
        return MinesSaves.isDaily(slot.name()) && round.origin() instanceof Origin.Daily daily ? daily.day() : null;
    }
}
