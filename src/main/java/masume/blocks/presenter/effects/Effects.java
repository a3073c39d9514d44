package masume.blocks.presenter.effects;

import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Piece;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;

/** What dresses a drop up, and how far each part has got. Each progress runs from 0 to 1, where it stays. */
public final class Effects {
    private static final int TRAIL_MILLIS = 180;
    private static final int FLASH_MILLIS = 160;
    private static final int SWEEP_MILLIS = 260;
    private static final int BOUNCE_MILLIS = 170;
    private static final int FLASHES_A_SECOND = 3;
    private static final double NEVER = -1e9;

    private final Clock clock;

    /** When the latest flashes began, the latest first. */
    private final double[] flashes = {NEVER, NEVER, NEVER};

    private GameEvent.@Nullable Dropped drop;
    private @Nullable Piece locked;
    private int sweptRows;
    private double droppedAt = NEVER;
    private double lockedAt = NEVER;
    private double sweptAt = NEVER;

    public Effects(Clock clock) {
        this.clock = clock;
    }

    public void hear(GameEvent event, Game game) {
        if (event instanceof GameEvent.Dropped dropped) {
            drop = dropped;
            droppedAt = clock.now();
        } else if (event instanceof GameEvent.Locked lock && lock.rows() > 0) {
            beginSweep(game.field());
        } else if (event instanceof GameEvent.Locked lock && mayFlash(FLASHES_A_SECOND - 1)) {
            // One flash in each second is left for a clear.
            locked = lock.piece();
            lockedAt = clock.now();
        }
    }

    private void beginSweep(Field field) {
        // The piece that was flashing may be gone with the rows.
        lockedAt = NEVER;
        if (mayFlash(FLASHES_A_SECOND)) {
            sweptAt = clock.now();
            sweptRows = 0;
            for (int y = 0; y < Field.VISIBLE_ROWS; y++) {
                sweptRows |= field.isFull(y) ? 1 << y : 0;
            }
        }
    }

    private boolean mayFlash(int most) {
        boolean allowed = clock.now() - flashes[most - 1] > 1000;
        if (allowed) {
            System.arraycopy(flashes, 0, flashes, 1, flashes.length - 1);
            flashes[0] = clock.now();
        }
        return allowed;
    }

    public void stop() {
        droppedAt = NEVER;
        lockedAt = NEVER;
        sweptAt = NEVER;
    }

    public boolean isActive() {
        return Math.min(trail(), Math.min(flash(), sweep())) < 1;
    }

    /** The trail is too faint to count as a flash. */
    public GameEvent.@Nullable Dropped drop() {
        return trail() < 1 ? drop : null;
    }

    public double trail() {
        return progress(droppedAt, TRAIL_MILLIS);
    }

    public @Nullable Piece flashing() {
        return flash() < 1 ? locked : null;
    }

    public double flash() {
        return progress(lockedAt, FLASH_MILLIS);
    }

    public boolean isSwept(int row) {
        return (sweptRows >> row & 1) != 0 && sweep() < 1;
    }

    public double sweep() {
        return progress(sweptAt, SWEEP_MILLIS);
    }

    /** How far the well has given way, from 0 to 1: down quickly, and back slowly. */
    public double bounce() {
        double progress = progress(droppedAt, BOUNCE_MILLIS);
        return Math.min(4 * progress, (1 - progress) / 0.75);
    }

    private double progress(double start, int millis) {
        return Math.min(1, (clock.now() - start) / millis);
    }
}
