package masume.mines.solver;

/** A stack that holds each cell at most once. */
final class CellStack {
    private final int[] cells;
    private final boolean[] held;
    private int size;

    CellStack(int capacity) {
        cells = new int[capacity];
        held = new boolean[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void push(int cell) {
        if (!held[cell]) {
            held[cell] = true;
            cells[size++] = cell;
        }
    }

    int pop() {
        held[cells[--size]] = false;
        return cells[size];
    }
}
