package masume.endless;

import java.util.Arrays;
import masume.core.Refusal;
import masume.endless.protocol.Cells;
import org.jspecify.annotations.Nullable;

/** The cells that one click has still to open. It works in portions, so that a large one holds nobody else up. */
final class Fill {
    private static final int CELLS_PER_PORTION = 2000;
    private static final int CENTRE = 0b000_010_000;
    private static final int ALL_NINE = 0b111_111_111;

    private final World world;
    private final Seat.Gate gate;
    private final int player;

    /** Squares of nine cells, in threes: the centre's x and y, and a bit for each cell that is meant. */
    private int[] queue = new int[24];

    private int next;
    private int end;
    private int points;
    private int explosions;
    private @Nullable Refusal landRefused;

    Fill(World world, Seat.Gate gate, int player) {
        this.player = player;
        this.world = world;
        this.gate = gate;
    }

    /**
     * What the safe cells are worth before the streak counts: more where the terrain makes mines likely, wherever they
     * really are.
     */
    int points() {
        return points;
    }

    int explosions() {
        return explosions;
    }

    void add(int x, int y) {
        enqueue(x, y, CENTRE);
    }

    void addAround(int x, int y) {
        enqueue(x, y, ALL_NINE);
    }

    private void enqueue(int x, int y, int cells) {
        if (end == queue.length) {
            queue = Arrays.copyOf(queue, end * 2);
        }
        queue[end++] = x;
        queue[end++] = y;
        queue[end++] = cells;
    }

    /** A square that is left half done is gone over again next time, and its open cells are then skipped. */
    Progress advance() {
        for (int opened = 0; next < end; next += 3) {
            int cells = queue[next + 2];
            if (cells == ALL_NINE) {
                cells = world.around(queue[next], queue[next + 1], Cells.OPENABLE);
            }
            for (; cells != 0; cells &= cells - 1) {
                int bit = Integer.numberOfTrailingZeros(cells);
                int x = queue[next] + bit % 3 - 1;
                int y = queue[next + 1] + bit / 3 - 1;
                if (!Cells.canOpen(world.seen(x, y))) {
                    continue;
                }
                if (opened++ == CELLS_PER_PORTION) {
                    return Progress.BUSY;
                }
                if (!world.isReady(x, y, 1)) {
                    return Progress.WAITING;
                }
                if (mayLayAround(x, y)) {
                    open(x, y);
                }
            }
        }
        if (landRefused != null && points + explosions == 0) {
            throw landRefused;
        }
        return Progress.DONE;
    }

    /** It is asked before the cell is looked at, so a refusal tells nothing of mines. */
    private boolean mayLayAround(int x, int y) {
        int blocks = world.unlaidBlocks(x, y, 1);
        if (blocks > 0 && landRefused == null) {
            try {
                gate.admitLand(blocks);
            } catch (Refusal refusal) {
                landRefused = refusal;
            }
        }
        return blocks == 0 || landRefused == null;
    }

    private void open(int x, int y) {
        char cell = world.open(x, y, player);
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
