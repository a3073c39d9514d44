package masume.blocks.solver;

import java.util.Arrays;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Spin;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Umpire;
import masume.blocks.reach.Stack;

/** Guesses how far a stack is from a drill's goal, so that a search can try the nearest first. Only {@link #NEVER} is certain. */
final class Distance {
    static final int NEVER = Integer.MAX_VALUE;

    static final int MISSING_CELL = 10;
    static final int HOLE = 25;

    private final Umpire umpire;
    private final Aim aim;
    private final int[] rows = new int[Stack.ROWS + 5];

    /** By row, the cells that have something above them. */
    private final int[] roofed = new int[rows.length];

    private final List<SpinSlot> slots;
    private final int[] rowsByGaps = new int[Field.WIDTH + 1];

    Distance(Umpire umpire) {
        this.umpire = umpire;
        aim = umpire.aim();
        slots = aim.spin() == Spin.NONE ? List.of() : SpinSlot.allFor(aim);
    }

    /** Given the lines and the pieces so far, how many pieces are left, and whether a T is among them. */
    int of(Stack stack, int lines, int pieces, int left, boolean hasT) {
        if (left == 0) {
            return NEVER;
        }
        return switch (aim.kind()) {
            case NONE -> NEVER;
            case LINES -> toRows(stack, aim.lines() - lines, left);
            case MINI, TSS, TSD, TST -> hasT && gapsInFullest(stack, aim.lines()) <= 4 * left ? toSlot(stack) : NEVER;
            case PC -> toEmpty(stack, left);
            case SHAPE -> toShape(stack);
            case CLEAN -> pieces + left < aim.lines() ? NEVER : HOLE * stack.holes() + stack.roughness();
        };
    }

    private int toRows(Stack stack, int count, int left) {
        int gaps = gapsInFullest(stack, count);
        return gaps > 4 * left ? NEVER : MISSING_CELL * gaps + HOLE * stack.holes() + 2 * stack.roughness();
    }

    /** Every row that has a cell must go, and the cells that go are a multiple of ten. */
    private int toEmpty(Stack stack, int left) {
        int count = Integer.bitCount(stack.usedRows());
        int gaps = Field.WIDTH * count - stack.cells();
        return gaps % 2 != 0 ? NEVER : toRows(stack, gaps % 4 == 0 ? count : count + 1, left);
    }

    private int toShape(Stack stack) {
        int least = NEVER;
        for (Stack shape : umpire.shapes()) {
            int differing = 0;
            for (int x = 0; x < Field.WIDTH; x++) {
                differing += Integer.bitCount(stack.column(x) ^ shape.column(x));
            }
            least = Math.min(least, MISSING_CELL * differing + stack.holes());
        }
        return least;
    }

    /** The fewest cells that could fill so many rows. It leaves the stack's rows in {@link #rows}. */
    private int gapsInFullest(Stack stack, int count) {
        int height = stack.height();
        Arrays.fill(rowsByGaps, 0);
        Arrays.fill(rows, 0);
        rowsByGaps[Field.WIDTH] = count;
        for (int y = 0; y < height; y++) {
            rows[y] = stack.row(y);
            rowsByGaps[Field.WIDTH - Integer.bitCount(rows[y])]++;
        }
        int gaps = 0;
        for (int width = 1, wanted = count; wanted > 0; width++) {
            gaps += width * Math.min(wanted, rowsByGaps[width]);
            wanted -= rowsByGaps[width];
        }
        return gaps;
    }

    private int toSlot(Stack stack) {
        int least = NEVER - 1;
        Arrays.fill(roofed, 0);
        for (int y = stack.height() - 1; y >= 0; y--) {
            roofed[y] = roofed[y + 1] | rows[y + 1];
            for (SpinSlot slot : slots) {
                least = Math.min(least, slot.distance(rows, roofed, y));
            }
        }
        return least;
    }
}
