package masume.mines.solver;

import java.util.AbstractList;

/** An unmodifiable list of cells. The solver makes thousands for one board, so it keeps them unboxed. */
public final class CellList extends AbstractList<Integer> {
    public static final CellList EMPTY = new CellList();

    private final int[] array;

    /** The array is not copied, and must not change afterwards. */
    public CellList(int... array) {
        this.array = array;
    }

    @Override
    public Integer get(int index) {
        return array[index];
    }

    @Override
    public int size() {
        return array.length;
    }

    /** Shared, and not to be changed. */
    public int[] array() {
        return array;
    }
}
