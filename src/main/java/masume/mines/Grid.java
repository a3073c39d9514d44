package masume.mines;

/**
 * Numbers the cells of a board and of the ring of sentinels around it. Thanks to the ring, every real cell has eight
 * neighbours at the same offsets, and no code asks whether it is at an edge.
 */
public final class Grid {
    private static final int NARROW_CELLS = 19;
    private static final int MOST_TURNED_CELLS = 1000;

    private final int width;
    private final int height;
    private final int[] around;
    private final int[] cells;

    public Grid(int width, int height) {
        this.width = width;
        this.height = height;
        int row = stride();
        around = new int[] {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
        cells = new int[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cell(i % width, i / width);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** It does not fit across a phone, but would if it were turned. */
    public boolean isWide() {
        return width > NARROW_CELLS && height <= NARROW_CELLS && width * height <= MOST_TURNED_CELLS;
    }

    public int stride() {
        return width + 2;
    }

    /** The length of an array that has a place for every cell and every sentinel. */
    public int capacity() {
        return stride() * (height + 2);
    }

    public int cell(int x, int y) {
        return (y + 1) * stride() + x + 1;
    }

    public int x(int cell) {
        return cell % stride() - 1;
    }

    public int y(int cell) {
        return cell / stride() - 1;
    }

    public boolean contains(int cell) {
        return x(cell) >= 0 && x(cell) < width && y(cell) >= 0 && y(cell) < height;
    }

    /** Throws for a sentinel, or a number beyond them. */
    public void checkContains(int cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is no cell of a board of " + width + " by " + height);
        }
    }

    /** What to add to a cell to get each of its neighbours. The array is shared: do not change it. */
    public int[] around() {
        return around;
    }

    /** The real cells, row by row. The array is shared: do not change it. */
    public int[] cells() {
        return cells;
    }

    /** In king's moves. */
    public int distance(int a, int b) {
        return Math.max(Math.abs(x(a) - x(b)), Math.abs(y(a) - y(b)));
    }

    /** How many of its neighbours are marked. */
    public int countAround(int cell, boolean[] marked) {
        int count = 0;
        for (int offset : around()) {
            count += marked[cell + offset] ? 1 : 0;
        }
        return count;
    }
}
