package masume.blocks.play;

import java.util.List;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Input;
import masume.blocks.Rules;
import masume.blocks.Spin;
import org.jspecify.annotations.Nullable;

/** Counts a player's keys, and the placements that took more of them than they needed. */
public final class Technique {
    /** Above this stack, or faster than this, the shortest way may well be blocked. */
    private static final int HIGHEST_JUDGED_STACK = 16;

    private static final int FASTEST_JUDGED_MICROS = 90_000;

    /** More than can be undone. */
    private static final int REMEMBERED_PIECES = 256;

    /** The counts as they stood after so many pieces, so that an undo takes its keys and its fault back too. */
    private final int[] keysAfter = new int[REMEMBERED_PIECES];

    private final int[] faultsAfter = new int[REMEMBERED_PIECES];
    private final Finesse finesse;
    private int placed;
    private int keys;
    private int faults;
    private int steeringKeys;
    private int spentKeys;
    private boolean softDropped;
    private @Nullable List<Finesse.Stroke> advice;

    Technique(Rules rules) {
        finesse = new Finesse(rules);
    }

    private Technique(Technique other) {
        finesse = other.finesse;
        System.arraycopy(other.keysAfter, 0, keysAfter, 0, REMEMBERED_PIECES);
        System.arraycopy(other.faultsAfter, 0, faultsAfter, 0, REMEMBERED_PIECES);
        placed = other.placed;
        keys = other.keys;
        faults = other.faults;
        steeringKeys = other.steeringKeys;
        spentKeys = other.spentKeys;
        softDropped = other.softDropped;
        advice = other.advice;
    }

    Technique copy() {
        return new Technique(this);
    }

    /** Of the pieces that lie. Those spent on the piece in play count once it does. */
    public int keys() {
        return keysAfter[placed % REMEMBERED_PIECES];
    }

    public int faults() {
        return faults;
    }

    /** The shortest keys for the last placement, if that was a fault. */
    public @Nullable List<Finesse.Stroke> advice() {
        return advice;
    }

    /** The shifts and turns of the last placement. */
    public int spentKeys() {
        return spentKeys;
    }

    void count(Input input) {
        int presses = input instanceof Input.Repeat || input == Command.UNDO ? 0 : 1;
        keys += presses;
        switch (input.command()) {
            case LEFT, RIGHT, TURN_LEFT, TURN_RIGHT, HALF_TURN -> steeringKeys += presses;
            case SOFT_DROP -> softDropped = true;
            default -> {}
        }
    }

    /** A soft drop may have been for a tuck or a spin, so such a piece is not judged. */
    void observe(GameEvent event, Game game) {
        if (event instanceof GameEvent.Locked lock) {
            List<Finesse.Stroke> shortest = finesse.shortest(lock.piece());
            boolean fault = steeringKeys > shortest.size()
                    && !softDropped
                    && lock.spin() == Spin.NONE
                    && game.field().height() <= HIGHEST_JUDGED_STACK
                    && game.rules().microsPerRow(game.level()) >= FASTEST_JUDGED_MICROS;
            faults += fault ? 1 : 0;
            advice = fault ? shortest : null;
            spentKeys = steeringKeys;
            startPiece();
        } else if (event instanceof GameEvent.Scored scored) {
            placed = scored.tally().pieces();
            keysAfter[placed % REMEMBERED_PIECES] = keys;
            faultsAfter[placed % REMEMBERED_PIECES] = faults;
        } else if (event == GameEvent.Simple.UNDONE) {
            placed = game.tally().pieces();
            keys = keys();
            faults = faultsAfter[placed % REMEMBERED_PIECES];
            advice = null;
            startPiece();
        } else if (event == GameEvent.Simple.HELD || event == GameEvent.Simple.WIPED) {
            startPiece();
        }
    }

    private void startPiece() {
        steeringKeys = 0;
        softDropped = false;
    }
}
