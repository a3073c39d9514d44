package masume.blocks.play;

import java.util.List;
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

    private final Finesse finesse;
    private int keys;
    private int faults;
    private int steeringKeys;
    private boolean softDropped;
    private @Nullable List<Finesse.Stroke> advice;

    Technique(Rules rules) {
        finesse = new Finesse(rules);
    }

    public int keys() {
        return keys;
    }

    public int faults() {
        return faults;
    }

    /** The shortest keys for the last placement, if that was a fault. */
    public @Nullable List<Finesse.Stroke> advice() {
        return advice;
    }

    void count(Input input) {
        int presses = input instanceof Input.Repeat ? 0 : 1;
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
            startPiece();
        } else if (event == GameEvent.Simple.HELD || event == GameEvent.Simple.UNDONE) {
            startPiece();
        }
    }

    private void startPiece() {
        steeringKeys = 0;
        softDropped = false;
    }
}
