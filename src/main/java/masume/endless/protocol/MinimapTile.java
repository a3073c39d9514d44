package masume.endless.protocol;

import masume.core.Refusal;

/**
 * A square of the minimap: a bit for each patch of 8×8 cells, set once any of them is open. The wire and the storage
 * keys call it a chart.
 */
public final class MinimapTile {
    public static final int PATCH = 8;
    public static final int PATCHES = 32;
    public static final int CELLS = PATCH * PATCHES;

    /** One request is answered with a square of tiles, this many on a side. */
    public static final int PER_REQUEST = 4;

    /** A tile's terrain is given at the corners of squares of so many cells, its own edges included. */
    public static final int HILL = 64;

    public static final int HEIGHTS = CELLS / HILL + 1;

    private static final int BYTES = PATCHES * PATCHES / 8;

    private final byte[] bits;

    public MinimapTile() {
        this(new byte[BYTES]);
    }

    public MinimapTile(byte[] bits) {
        Refusal.checkIntact(bits.length == BYTES);
        this.bits = bits;
    }

    /** Notes a cell of the board that lies in this tile as open, and tells whether the tile changed. */
    public boolean mark(int x, int y) {
        int column = Math.floorMod(x, CELLS) / PATCH;
        int row = Math.floorMod(y, CELLS) / PATCH;
        boolean changed = !has(column, row);
        bits[(row * PATCHES + column) / 8] |= (byte) (1 << (column % 8));
        return changed;
    }

    public boolean has(int column, int row) {
        return (bits[(row * PATCHES + column) / 8] & (1 << (column % 8))) != 0;
    }

    public byte[] bytes() {
        return bits;
    }
}
