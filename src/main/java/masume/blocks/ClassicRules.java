package masume.blocks;

import java.util.Arrays;
import java.util.List;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** One preview, one way to turn, no second chances. */
final class ClassicRules implements Rules {
    private static final int[] SHIFTS = {0, -1, 1, -2, 2, -3};
    private static final int[] POINTS = {0, 100, 300, 500, 800};
    private static final int HELD_DROP_MICROS = 40_000;

    @Override
    public boolean allows(Command command) {
        return command != Command.TURN_LEFT && command != Command.HALF_TURN && command != Command.HOLD;
    }

    @Override
    public int previews() {
        return 1;
    }

    @Override
    public boolean showsGhost() {
        return false;
    }

    @Override
    public boolean namesClears() {
        return false;
    }

    @Override
    public boolean warnsOfDanger() {
        return false;
    }

    @Override
    public boolean hasEffects() {
        return false;
    }

    @Override
    public List<Shape> deal(Rng rng) {
        Shape[] shapes = Shape.values();
        return Arrays.asList(shapes[rng.below(shapes.length)]);
    }

    @Override
    public @Nullable Piece enter(Shape shape, Field field) {
        Piece piece = Piece.entering(shape, Field.VISIBLE_ROWS - 1);
        return field.fits(piece) ? piece : null;
    }

    /** Only an upright I tries the last shift. Without it, it could never turn at the right wall. */
    @Override
    public @Nullable Turned turn(Piece piece, int quarters, Field field) {
        int tries = piece.form().height() == 4 ? SHIFTS.length : SHIFTS.length - 1;
        for (int kick = 0; kick < tries; kick++) {
            Piece turned = piece.turnedAtTopLeft().moved(SHIFTS[kick], 0);
            if (field.fits(turned)) {
                return new Turned(turned, kick);
            }
        }
        return null;
    }

    @Override
    public int microsPerRow(int level) {
        return 1000 * Math.max(100, 800 - 70 * (level - 1));
    }

    /** A soft drop can lock here, so a tap must be exactly one step. */
    @Override
    public Handling handling(HandlingSettings settings, int level) {
        return new Handling(settings.das(), settings.arr(), Math.max(120, settings.das()), HELD_DROP_MICROS, 0);
    }

    @Override
    public boolean locks(Falling falling) {
        return falling.wasStopped();
    }

    @Override
    public boolean topsOut(Piece piece) {
        return piece.top() >= Field.VISIBLE_ROWS;
    }

    @Override
    public Spin spin(Falling falling, Field field) {
        return Spin.NONE;
    }

    @Override
    public int pointsPerDroppedRow(boolean hard) {
        return 0;
    }

    @Override
    public Tally score(Tally before, GameEvent.Locked lock, int level) {
        return before.afterLock(lock.rows(), 0, 0).plus(POINTS[lock.rows()] * level);
    }

    @Override
    public int clearMillis() {
        return 380;
    }
}
