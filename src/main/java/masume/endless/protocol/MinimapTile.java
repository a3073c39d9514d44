package masume.endless.protocol;

import masume.core.Refusal;

/** A square of the minimap: a bit for each patch of 8×8 cells, set once any of them is open. */
public final class MinimapTile {
    public static final int PATCH = 8;
    public static final int PATCHES = 32;
    public static final int CELLS = PATCH * PATCHES;

    /** A request for charts is answered with this many each way. */
    public static final int PER_REQUEST = 4;

    private static final int BYTES = PATCHES * PATCHES / 8;

    private final byte[] bits;

    public MinimapTile() {
        this(new byte[BYTES]);
    }

    public MinimapTile(byte[] bits) {
        Refusal.checkIntact(bits.length == BYTES);
        this.bits = bits;
    }

    /** Notes a cell of the board that lies in this chart as open, and tells whether that was news. */
    public boolean mark(int x, int y) {
        int column = Math.floorMod(x, CELLS) / PATCH;
        int row = Math.floorMod(y, CELLS) / PATCH;
        boolean news = !has(column, row);
        bits[(row * PATCHES + column) / 8] |= (byte) (1 << (column % 8));
        return news;
    }

    public boolean has(int column, int row) {
        return (bits[(row * PATCHES + column) / 8] & (1 << (column % 8))) != 0;
    }

    public byte[] bytes() {
        return bits;
    }
}
