package masume.blocks;

import java.util.ArrayList;
import java.util.List;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** SRS turns, a bag of seven, hold, lock delay and T-spins, as players' own documentation describes them. */
final class ModernRules implements Rules {
    private static final int LOCK_DELAY_MILLIS = 500;
    private static final int MOST_RESTARTS = 15;
    private static final int HARD_DROP_GUARD_MILLIS = 150;

    /** (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, down to 20 rows a frame. A table is the same everywhere. */
    private static final int[] MICROS_PER_ROW = {
        1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
        18_153, 11_439, 7059, 4264, 2520, 1457, 833
    };

    /** By spin, then by rows. A mini that cleared three rows would be worth a full T-spin. */
    private static final int[][] POINTS = {{0, 100, 300, 500, 800}, {100, 200, 400, 1600}, {400, 800, 1200, 1600}};

    private static final int[] PERFECT_CLEAR_POINTS = {0, 800, 1200, 1800, 2000};
    private static final int BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200;
    private static final int COMBO_POINTS = 50;

    @Override
    public boolean allows(Command command) {
        return true;
    }

    @Override
    public int previews() {
        return 5;
    }

    @Override
    public boolean showsGhost() {
        return true;
    }

    @Override
    public boolean namesClears() {
        return true;
    }

    @Override
    public boolean warnsOfDanger() {
        return true;
    }

    @Override
    public boolean hasEffects() {
        return true;
    }

    @Override
    public List<Shape> deal(Rng rng) {
        int[] order = {0, 1, 2, 3, 4, 5, 6};
        rng.shuffle(order);
        var bag = new ArrayList<Shape>();
        for (int index : order) {
            bag.add(Shape.values()[index]);
        }
        return bag;
    }

    @Override
    public @Nullable Piece enter(Shape shape, Field field) {
        Piece piece = Piece.entering(shape, Field.VISIBLE_ROWS);
        Piece lower = piece.moved(0, -1);
        return !field.fits(piece) ? null : field.fits(lower) ? lower : piece;
    }

    @Override
    public @Nullable Turned turn(Piece piece, int quarters, Field field) {
        return Kicks.turn(piece, quarters, field);
    }

    @Override
    public int microsPerRow(int level) {
        return MICROS_PER_ROW[Math.min(level, MICROS_PER_ROW.length) - 1];
    }

    @Override
    public Handling handling(HandlingSettings settings, int level) {
        int factor = settings.softDropFactor();
        int dropMicros = factor >= HandlingSettings.INSTANT_DROP ? 0 : microsPerRow(level) / factor;
        return new Handling(settings.das(), settings.arr(), dropMicros / 1000, dropMicros, HARD_DROP_GUARD_MILLIS);
    }

    @Override
    public boolean locks(Falling falling) {
        return falling.restMillis() >= LOCK_DELAY_MILLIS || falling.restarts() >= MOST_RESTARTS;
    }

    @Override
    public boolean topsOut(Piece piece) {
        return piece.y() >= Field.VISIBLE_ROWS;
    }

    @Override
    public Spin spin(Falling falling, Field field) {
        Piece piece = falling.piece();
        if (piece.shape() != Shape.T || falling.lastKick() == Falling.NOT_TURNED) {
            return Spin.NONE;
        }
        return Spin.of(piece, falling.lastKick() == Kicks.LAST, field::isSolid);
    }

    @Override
    public int pointsPerDroppedRow(boolean hard) {
        return hard ? 2 : 1;
    }

    @Override
    public Tally score(Tally before, GameEvent.Locked lock, int level) {
        int rows = lock.rows();
        int points = POINTS[lock.spin().ordinal()][rows];
        if (rows == 0) {
            return before.afterLock(0, 0, before.chain()).plus(points * level);
        }
        int chain = lock.spin().isDifficultWith(rows) ? before.chain() + 1 : 0;
        if (chain > 1) {
            points += points / 2;
        }
        if (lock.perfectClear()) {
            points += rows == 4 && chain > 1 ? BACK_TO_BACK_PERFECT_QUAD_POINTS : PERFECT_CLEAR_POINTS[rows];
        }
        points += COMBO_POINTS * before.combo();
        return before.afterLock(rows, before.combo() + 1, chain).plus(points * level);
    }

    @Override
    public int clearMillis() {
        return 0;
    }
}
