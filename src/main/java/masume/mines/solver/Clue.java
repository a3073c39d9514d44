package masume.mines.solver;

import java.util.Arrays;

/** The number at a place says that exactly so many of these undecided cells are mines. */
final class Clue {
    final int place;
    final int mines;
    final int[] cells;

    Clue(int place, int mines, int[] cells) {
        this.place = place;
        this.mines = mines;
        this.cells = cells;
    }

    /** The same clue, once a cell is known to be safe. */
    Clue without(int safeCell) {
        int[] rest = new int[cells.length];
        int count = 0;
        for (int cell : cells) {
            if (cell != safeCell) {
                rest[count++] = cell;
            }
        }
        return count == cells.length ? this : new Clue(place, mines, Arrays.copyOf(rest, count));
    }
}
