package masume.endless.protocol;

import java.util.Arrays;
import masume.core.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A square of the minimap: a bit for each patch of 8×8 cells, set once any of them is open, and its owner's colour. The wire and the storage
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

    public static final int BYTES = PATCHES * PATCHES / 8;

    private final byte[] bits;

    /** Null while no patch here has an owner. */
    private byte @Nullable [] colours;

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

    /** Notes that the patch with this cell of the board has an owner now. */
    public void paint(int x, int y, int colour) {
        if (colours == null) {
            colours = new byte[PATCHES * PATCHES];
        }
        colours[Math.floorMod(y, CELLS) / PATCH * PATCHES + Math.floorMod(x, CELLS) / PATCH] = (byte) colour;
    }

    /** A {@link Badge#colour}. */
    public int colour(int column, int row) {
        return colours == null ? 0 : colours[row * PATCHES + column];
    }

    /** A digit for each patch that has its bit, or nothing if none has an owner. */
    public String colours() {
        var digits = new StringBuilder();
        for (int i = 0; colours != null && i < colours.length; i++) {
            if (has(i % PATCHES, i / PATCHES)) {
                digits.append((char) ('0' + colours[i]));
            }
        }
        return digits.toString();
    }

    public void setColours(String digits) {
        int next = 0;
        for (int i = 0; i < PATCHES * PATCHES && next < digits.length(); i++) {
            if (has(i % PATCHES, i / PATCHES)) {
                int colour = digits.charAt(next++) - '0';
                Refusal.checkIntact(colour >= 0 && colour <= 9);
                paint(i % PATCHES * PATCH, i / PATCHES * PATCH, colour);
            }
        }
    }

    public boolean looksLike(MinimapTile other) {
        return Arrays.equals(bits, other.bits) && Arrays.equals(colours, other.colours);
    }

    public byte[] bytes() {
        return bits;
    }
}
