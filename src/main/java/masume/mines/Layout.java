package masume.mines;

import java.util.function.IntPredicate;
import masume.core.Rng;

/** Where the mines are. Saves and links store this and not a seed, so generators are free to improve. */
public final class Layout {
    private final Grid grid;
    private final Size size;
    private final boolean[] mined;
    private final byte[] counts;

    /** The array has a place for each of the grid's cells and sentinels. */
    public Layout(Grid grid, boolean[] mined) {
        this.grid = grid;
        this.mined = mined;
        this.counts = new byte[mined.length];
        int mines = 0;
        for (int cell : grid.cells()) {
            if (mined[cell]) {
                mines++;
                for (int offset : grid.around()) {
                    counts[cell + offset]++;
                }
            }
        }
        size = new Size(grid.width(), grid.height(), mines);
    }

    /**
     * Every layout that spares the first cell is equally likely. With an opening, its neighbours are spared too, if
     * the mines fit without them.
     */
    public static Layout random(Size size, int first, boolean opening, Rng rng) {
        Grid grid = size.grid();
        int[] allowed = new int[grid.cells().length];
        int count = 0;
        for (int cell : grid.cells()) {
            if (grid.distance(cell, first) > (opening ? 1 : 0)) {
                allowed[count++] = cell;
            }
        }
        if (count < size.mines()) {
            return random(size, first, false, rng);
        }
        boolean[] mined = new boolean[grid.capacity()];
        for (int laid = 0; laid < size.mines(); laid++) {
            int pick = rng.below(count);
            mined[allowed[pick]] = true;
            allowed[pick] = allowed[--count];
        }
        return new Layout(grid, mined);
    }

    public Grid grid() {
        return grid;
    }

    public Size size() {
        return size;
    }

    public boolean isMine(int cell) {
        return mined[cell];
    }

    /** The mines among the cell's neighbours. */
    public int count(int cell) {
        return counts[cell];
    }

    public Layout withMineMoved(int from, int to) {
        boolean[] moved = mined.clone();
        moved[from] = false;
        moved[to] = true;
        return new Layout(grid, moved);
    }

    /** The fewest clicks that clear the board without chords. */
    public int threeBv() {
        return threeBv(cell -> true);
    }

    /** The part of the 3BV that lies in some cells: one for each opening, and one for each number beside none. */
    int threeBv(IntPredicate counted) {
        var field = new Minefield(size);
        field.lay(this);
        int clicks = 0;
        for (int pass = 0; pass < 2; pass++) {
            for (int cell : grid.cells()) {
                if (!mined[cell] && (pass == 1 || counts[cell] == 0) && field.open(cell) && counted.test(cell)) {
                    clicks++;
                }
            }
        }
        return clicks;
    }
}
