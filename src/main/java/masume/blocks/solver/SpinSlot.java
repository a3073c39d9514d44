package masume.blocks.solver;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Spin;
import masume.blocks.drill.Aim;

/** The usual slot for a T-spin, at which a search aims. A row is a bit for each column. */
final class SpinSlot {
    /** From the top down: {@code #} must be filled, {@code .} must stay empty, and {@code ?} may be either. */
    private static final String[] SINGLE = {"#..", "...", "#.#"};

    private static final String[] TRIPLE = {"#..", "...", ".##", "..#", ".##"};
    private static final String[] MINI = {"?..", "...", ".##"};

    private static final int WIDTH = 3;

    private final int[] open;
    private final int[] filled;

    /** The first of the rows that the spin clears, and how many. */
    private final int firstLine;

    private final int lines;

    private SpinSlot(String[] picture, boolean mirrored, int firstLine, int lines) {
        this.firstLine = firstLine;
        this.lines = lines;
        open = new int[picture.length];
        filled = new int[picture.length];
        for (int y = 0; y < picture.length; y++) {
            for (int x = 0; x < WIDTH; x++) {
                char cell = picture[picture.length - 1 - y].charAt(mirrored ? WIDTH - 1 - x : x);
                open[y] |= cell == '.' ? 1 << x : 0;
                filled[y] |= cell == '#' ? 1 << x : 0;
            }
        }
    }

    /** Given a goal that is a spin. */
    static List<SpinSlot> allFor(Aim aim) {
        var slots = new ArrayList<SpinSlot>();
        for (boolean mirrored : new boolean[] {false, true}) {
            String[] picture = aim.spin() == Spin.MINI ? MINI : aim.lines() == 3 ? TRIPLE : SINGLE;
            slots.add(new SpinSlot(picture, mirrored, 0, aim.lines()));
            if (aim.kind() == Aim.Kind.TSS) {
                slots.add(new SpinSlot(picture, mirrored, 1, 1));
            }
        }
        return slots;
    }

    /** For the column in which this slot is nearest to being ready, with its lowest row at this height. */
    int distance(int[] rows, int[] roofed, int bottom) {
        int blocked = 0;
        for (int y = 0; y < open.length; y++) {
            for (int cells = open[y]; cells != 0; cells &= cells - 1) {
                blocked |= rows[bottom + y] >> Integer.numberOfTrailingZeros(cells);
            }
        }
        int least = Distance.NEVER;
        for (int free = ~blocked & (Field.FULL_ROW >> (WIDTH - 1)); free != 0; free &= free - 1) {
            int x = Integer.numberOfTrailingZeros(free);
            int distance = 0;
            for (int y = 0; y < open.length; y++) {
                boolean clears = y >= firstLine && y < firstLine + lines;
                int missing = (clears ? Field.FULL_ROW & ~(open[y] << x) : filled[y] << x) & ~rows[bottom + y];
                distance += Distance.MISSING_CELL * Integer.bitCount(missing)
                        + Distance.HOLE * Integer.bitCount(missing & roofed[bottom + y]);
            }
            int top = open.length - 1;
            least = Math.min(least, distance + Distance.HOLE * Integer.bitCount(open[top] << x & roofed[bottom + top]));
        }
        return least;
    }
}
