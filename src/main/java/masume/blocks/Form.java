package masume.blocks;

/**
 * One orientation of a shape: its tight matrix, and where that lies in the shape's box. As everywhere in these rules,
 * y grows upward.
 *
 * @param cells four bits for each row, lowest row and leftmost column first
 */
public record Form(int cells, int width, int height, int boxLeft, int boxBottom) {
    static Form of(String[] box, int turns) {
        int size = box.length;
        int cells = 0;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (box[size - 1 - y].charAt(x) == '#') {
                    cells |= turnedBit(x, y, size, turns);
                }
            }
        }
        int bottom = Integer.numberOfTrailingZeros(cells) / 4;
        int columns = (cells | cells >> 4 | cells >> 8 | cells >> 12) & 15;
        int left = Integer.numberOfTrailingZeros(columns);
        int tight = cells >> (4 * bottom + left);
        return new Form(tight, Integer.bitCount(columns), (35 - Integer.numberOfLeadingZeros(tight)) / 4, left, bottom);
    }

    private static int turnedBit(int x, int y, int size, int turns) {
        return turns == 0 ? 1 << (4 * y + x) : turnedBit(y, size - 1 - x, size, turns - 1);
    }

    /** A bit for each filled column of the row. */
    public int row(int y) {
        return cells >> (4 * y) & 15;
    }

    public boolean has(int x, int y) {
        return (row(y) >> x & 1) != 0;
    }
}
