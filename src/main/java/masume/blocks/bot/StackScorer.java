package masume.blocks.bot;

import masume.blocks.Field;
import masume.blocks.Form;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.reach.Stack;

/** What a clear is worth, and how promising a stack is. A row of attack is 100, and the rest is weighed against that. */
final class StackScorer {
    static final int DUG_ROW = 100;

    private static final int ATTACK = 100;
    private static final int PLAIN_SINGLE = -140;
    private static final int PLAIN_DOUBLE = -200;
    private static final int PLAIN_TRIPLE = -260;
    private static final int MINI = -180;
    private static final int SPIN_SINGLE = -130;
    private static final int WASTED_T = -150;
    private static final int BACK_TO_BACK = 100;
    private static final int T_IN_HOLD = 30;

    private static final int HEIGHT = -20;
    private static final int OVER_HALF = -20;
    private static final int MIDDLE_OVER_HALF = -15;
    private static final int STEP = -22;
    private static final int STEP_SQUARED = -6;
    private static final int ROW_TRANSITION = -6;
    private static final int ENCLOSED_CELL = -90;
    private static final int OVERHUNG_CELL = -30;
    private static final int ROW_WITH_HOLE = -50;
    private static final int COVERING_CELL = -18;
    private static final int WELL_ROW = 45;
    private static final int WELL_AT_WALL = -20;
    private static final int WELL_BESIDE_WALL = -30;
    private static final int SLOT = 40;
    private static final int SLOT_FOR_SINGLE = 140;
    private static final int SLOT_FOR_DOUBLE = 260;

    private static final int HALF = Field.VISIBLE_ROWS / 2;
    private static final int DEEPEST_WELL = 8;
    private static final int MOST_COVERING = 6;
    private static final Form POINTING_DOWN = Shape.T.form(2);

    private final Stack spun = new Stack();
    private final int[] heights = new int[Field.WIDTH];

    /** Rows that go for little are a loss, since they could have been part of a quad or a spin. */
    static int ofPlacement(Shape shape, int rows, Spin spin, int attack) {
        int value = ATTACK * attack + (shape == Shape.T && (spin != Spin.FULL || rows == 0) ? WASTED_T : 0);
        return value
                + switch (spin) {
                    case NONE -> rows == 1 ? PLAIN_SINGLE : rows == 2 ? PLAIN_DOUBLE : rows == 3 ? PLAIN_TRIPLE : 0;
                    case MINI -> rows > 0 ? MINI : 0;
                    case FULL -> rows == 1 ? SPIN_SINGLE : 0;
                };
    }

    static int ofReserves(boolean backToBack, Shape spare) {
        return (backToBack ? BACK_TO_BACK : 0) + (spare == Shape.T ? T_IN_HOLD : 0);
    }

    /** With so many rows of garbage about to rise under it. */
    int ofStack(Stack stack, int incoming) {
        measure(stack);
        int value = ofHeight(incoming);
        int slotRows = spinIntoSlot(stack);
        if (slotRows == 2) {
            // The slot's roof is no flaw, so the stack is judged as the spin will leave it.
            measure(spun);
            return value + SLOT_FOR_DOUBLE + ofSurface(spun) + ofHoles(spun);
        }
        return value + (slotRows == 1 ? SLOT_FOR_SINGLE : slotRows == 0 ? SLOT : 0) + ofSurface(stack) + ofHoles(stack);
    }

    private void measure(Stack stack) {
        for (int x = 0; x < Field.WIDTH; x++) {
            heights[x] = stack.height(x);
        }
    }

    /** Danger grows with the square of the height, and more so in the middle, where pieces enter. */
    private int ofHeight(int incoming) {
        int highest = 0;
        for (int height : heights) {
            highest = Math.max(highest, height);
        }
        int middle = Math.max(Math.max(heights[3], heights[4]), Math.max(heights[5], heights[6]));
        int over = Math.max(0, highest + incoming - HALF);
        int middleOver = Math.max(0, middle + incoming - HALF);
        return HEIGHT * highest + OVER_HALF * over * over + MIDDLE_OVER_HALF * middleOver * middleOver;
    }

    /**
     * Looks for this shape, or its mirror image, and tells how many rows a T would clear there; -1 if there is none.
     *
     * <pre>
     *   # . .
     *   . . .
     *   # . #
     * </pre>
     */
    private int spinIntoSlot(Stack stack) {
        for (int x = 1; x < Field.WIDTH - 1; x++) {
            for (int roof = -1; roof <= 1; roof += 2) {
                int bottom = heights[x - roof] - 1;
                if (heights[x] <= bottom && (stack.column(x + roof) >> bottom & 0b111) == 0b101) {
                    return spun.copyFrom(stack).place(POINTING_DOWN, x - 1, bottom);
                }
            }
        }
        return -1;
    }

    /** The lowest column is the well, which is wanted. The rest should be even. */
    private int ofSurface(Stack stack) {
        int well = 0;
        for (int x = 1; x < Field.WIDTH; x++) {
            well = heights[x] < heights[well] ? x : well;
        }
        int value = 0;
        int fullButForWell = -1;
        int before = heights[well == 0 ? 1 : 0];
        for (int x = 0; x < Field.WIDTH; x++) {
            if (x != well) {
                int step = Math.abs(heights[x] - before);
                value += STEP * step + STEP_SQUARED * step * step;
                before = heights[x];
                fullButForWell &= stack.column(x);
            }
        }
        int depth = Integer.numberOfTrailingZeros(~(fullButForWell >> heights[well]));
        int fromWall = Math.min(well, Field.WIDTH - 1 - well);
        return value
                + WELL_ROW * Math.min(depth, DEEPEST_WELL)
                + (fromWall == 0 ? WELL_AT_WALL : fromWall == 1 ? WELL_BESIDE_WALL : 0);
    }

    private int ofHoles(Stack stack) {
        int value = 0;
        int rowsWithHoles = 0;
        for (int x = 0; x < Field.WIDTH; x++) {
            int column = stack.column(x);
            int holes = stack.holes(x);
            value += x == 0 ? 0 : ROW_TRANSITION * Integer.bitCount(column ^ stack.column(x - 1));
            if (holes != 0) {
                // A hole above a neighbour's top can still be filled from the side.
                int overhung = Integer.bitCount(
                        holes >> Math.min(Stack.ROWS, Math.min(stack.height(x - 1), stack.height(x + 1))));
                int covering = Integer.bitCount(column >> Integer.numberOfTrailingZeros(holes));
                value += OVERHUNG_CELL * overhung
                        + ENCLOSED_CELL * (Integer.bitCount(holes) - overhung)
                        + COVERING_CELL * Math.min(covering, MOST_COVERING);
                rowsWithHoles |= holes;
            }
        }
        return value + ROW_WITH_HOLE * Integer.bitCount(rowsWithHoles);
    }
}
