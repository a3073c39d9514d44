package masume.blocks;

import java.util.List;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** Everything in which the classic and the modern game differ. */
public interface Rules {
    /** A piece after a turn, and the index of the kick that made it fit. */
    record Turned(Piece piece, int kick) {}

    boolean allows(Command command);

    int previews();

    boolean showsGhost();

    /** Whether clears have names, such as a T-spin or a combo, that the player is told. */
    boolean namesClears();

    /** Whether the field warns when the stack nears the top. */
    boolean warnsOfDanger();

    /** Whether drops and clears are dressed up, in sight and sound. */
    boolean hasEffects();

    /** The next few shapes. */
    List<Shape> deal(Rng rng);

    /** Where a new piece starts, or null if there is no room for it. */
    @Nullable
    Piece enter(Shape shape, Field field);

    /** The piece after so many clockwise quarter turns, or null if it cannot turn. */
    @Nullable
    Turned turn(Piece piece, int quarters, Field field);

    int microsPerRow(int level);

    /** How held keys repeat, given what the player would like. */
    Handling handling(HandlingSettings settings, int level);

    /** Asked whenever the piece is on the ground. */
    boolean locks(Falling falling);

    /** Whether locking the piece there ends the game. */
    boolean topsOut(Piece piece);

    Spin spin(Falling falling, Field field);

    int pointsPerDroppedRow(boolean hard);

    Tally score(Tally before, GameEvent.Locked lock, int level);

    /** How long full rows stay before they go. */
    int clearMillis();
}
