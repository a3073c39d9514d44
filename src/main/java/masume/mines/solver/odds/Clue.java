package masume.mines.solver.odds;

import java.util.Arrays;

/** The number at a place says that exactly so many of these undecided cells are mines. */
@SuppressWarnings("ArrayRecordComponent") // Only read, never compared.
public record Clue(int place, int mines, int[] cells) {

    /** The same clue, once a cell is known to be safe. */
    public Clue without(int safeCell) {
        int[] rest = without(cells, safeCell);
        return rest.length == cells.length ? this : new Clue(place, mines, rest);
    }

    /** The same array, if the cell is not in it. */
    public static int[] without(int[] cells, int cell) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] == cell) {
                int[] rest = Arrays.copyOf(cells, cells.length - 1);
                System.arraycopy(cells, i + 1, rest, i, rest.length - i);
                return rest;
            }
        }
        return cells;
    }
}
