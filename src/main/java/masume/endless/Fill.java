package masume.endless;

import java.util.Arrays;
import masume.endless.protocol.Cells;

/** The cells that one click has still to open. It works in portions, so that a large one holds nobody else up. */
final class Fill {
    private static final int CELLS_PER_PORTION = 2000;

    private final World world;
    private int[] queue = new int[32];
    private int next;
    private int end;
    private int points;
    private int explosions;

    Fill(World world) {
        this.world = world;
    }

    /** What the safe cells are worth before the streak counts: more where the map, not the truth, says danger. */
    int points() {
        return points;
    }

    int explosions() {
        return explosions;
    }

    void add(int x, int y) {
        if (Cells.canOpen(world.seen(x, y))) {
            if (end == queue.length) {
                queue = Arrays.copyOf(queue, end * 2);
            }
            queue[end++] = x;
            queue[end++] = y;
        }
    }

    void addAround(int x, int y) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                add(x + dx, y + dy);
            }
        }
    }

    Progress advance() {
        for (int opened = 0; next < end; next += 2) {
            int x = queue[next];
            int y = queue[next + 1];
            if (Cells.canOpen(world.seen(x, y))) {
                if (opened++ == CELLS_PER_PORTION) {
                    return Progress.BUSY;
                }
                if (!world.isReady(x, y, 1)) {
                    return Progress.WAITING;
                }
                open(x, y);
            }
        }
        return Progress.DONE;
    }

    private void open(int x, int y) {
        char cell = world.open(x, y);
        if (cell == Cells.EXPLODED) {
            explosions++;
            return;
        }
        points += 1 + (world.chance(x, y) - Terrain.LOWEST) / 400;
        if (cell == '0') {
            addAround(x, y);
        }
    }
}
