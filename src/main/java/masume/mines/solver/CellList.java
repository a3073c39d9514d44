package masume.mines.solver;

import java.util.AbstractList;

/** An unmodifiable list of cells. The solver makes thousands for one board, so it keeps them unboxed. */
public final class CellList extends AbstractList<Integer> {
    static final CellList EMPTY = new CellList();

    final int[] array;

    /** The array is not copied, and must not change afterwards. */
    CellList(int... array) {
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
}
