package masume.blocks;

import java.util.Arrays;
import java.util.function.IntFunction;

/** The locked cells. Row 0 is the floor; twenty rows show, and twenty more lie above them. */
public final class Field {
    public static final int WIDTH = 10;
    public static final int VISIBLE_ROWS = 20;
    public static final int FULL_ROW = (1 << WIDTH) - 1;

    private static final int ROWS = 40;

    private static final Tile[] EMPTY_ROW = new Tile[WIDTH];

    static {
        Arrays.fill(EMPTY_ROW, Tile.EMPTY);
    }

    /** A row is replaced and never changed, so the copies that undo and replays keep can share it. */
    private final Tile[][] tiles = new Tile[ROWS][];

    /** The same cells again as a bit each, which makes a collision test four comparisons. */
    private final int[] filled = new int[ROWS];

    public Field() {
        for (int y = 0; y < ROWS; y++) {
            empty(y);
        }
    }

    Field copy() {
        var copy = new Field();
        for (int y = height() - 1; y >= 0; y--) {
            copy.tiles[y] = tiles[y];
            copy.filled[y] = filled[y];
        }
        return copy;
    }

    /** Given the cells of so many rows, from the floor up. */
    public static Field of(int rows, IntFunction<Tile> cells) {
        var field = new Field();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Tile tile = cells.apply(y * WIDTH + x);
                if (tile != Tile.EMPTY) {
                    field.tiles[y] = field.filled[y] == 0 ? EMPTY_ROW.clone() : field.tiles[y];
                    field.tiles[y][x] = tile;
                    field.filled[y] |= 1 << x;
                }
            }
        }
        return field;
    }

    /** With this cell filled, or emptied. This field stays as it is, as with the next three. */
    public Field with(int x, int y, Tile tile) {
        Field changed = copy();
        changed.set(x, y, tile);
        return changed;
    }

    public Field with(Piece piece) {
        Field changed = copy();
        changed.place(piece);
        return changed;
    }

    public Field without(Piece piece) {
        Field changed = copy();
        changed.paint(piece, Tile.EMPTY);
        return changed;
    }

    public Field withoutFullRows() {
        Field changed = copy();
        changed.removeFullRows();
        return changed;
    }

    /** Whether the same cells are filled, in whatever colours. */
    public boolean hasShapeOf(Field other) {
        for (int y = 0; y < ROWS; y++) {
            if (filled[y] != other.filled[y]) {
                return false;
            }
        }
        return true;
    }

    public boolean hasTilesOf(Field other) {
        for (int y = 0; y < ROWS; y++) {
            if (!Arrays.equals(tiles[y], other.tiles[y])) {
                return false;
            }
        }
        return true;
    }

    public Tile tile(int x, int y) {
        return tiles[y][x];
    }

    /** A bit for each filled column of the row. */
    public int row(int y) {
        return y < ROWS ? filled[y] : 0;
    }

    /** Walls and floor count as filled. */
    boolean isSolid(int x, int y) {
        return x < 0 || x >= WIDTH || y < 0 || (row(y) >> x & 1) != 0;
    }

    public boolean isFull(int y) {
        return filled[y] == FULL_ROW;
    }

    public int height() {
        int height = ROWS;
        while (height > 0 && filled[height - 1] == 0) {
            height--;
        }
        return height;
    }

    public boolean fits(Piece piece) {
        return fits(piece.form(), piece.x(), piece.y());
    }

    private boolean fits(Form form, int left, int bottom) {
        if (left < 0 || left + form.width() > WIDTH || bottom < 0 || bottom + form.height() > ROWS) {
            return false;
        }
        for (int y = 0; y < form.height(); y++) {
            if ((filled[bottom + y] & form.row(y) << left) != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean isResting(Piece piece) {
        return !fits(piece.form(), piece.x(), piece.y() - 1);
    }

    /** Where the piece comes to rest if it falls straight down. */
    public Piece landing(Piece piece) {
        int y = piece.y();
        while (fits(piece.form(), piece.x(), y - 1)) {
            y--;
        }
        return piece.moved(0, y - piece.y());
    }

    void place(Piece piece) {
        paint(piece, piece.shape().tile());
    }

    private void paint(Piece piece, Tile tile) {
        Form form = piece.form();
        for (int y = 0; y < form.height(); y++) {
            for (int x = 0; x < form.width(); x++) {
                if (form.has(x, y)) {
                    set(piece.x() + x, piece.y() + y, tile);
                }
            }
        }
    }

    void set(int x, int y, Tile tile) {
        tiles[y] = tiles[y].clone();
        tiles[y][x] = tile;
        filled[y] = tile == Tile.EMPTY ? filled[y] & ~(1 << x) : filled[y] | 1 << x;
    }

    public int fullRows() {
        int count = 0;
        for (int y = 0; y < ROWS; y++) {
            count += isFull(y) ? 1 : 0;
        }
        return count;
    }

    /** Rows that hold some garbage. It always lies at the bottom. */
    int garbageRows() {
        int count = 0;
        while (tiles[count][0] == Tile.GARBAGE || tiles[count][1] == Tile.GARBAGE) {
            count++;
        }
        return count;
    }

    /** Copies the rows that stay, in order, so that no index shifts under the loop. */
    void removeFullRows() {
        int kept = 0;
        for (int y = 0; y < ROWS; y++) {
            if (!isFull(y)) {
                tiles[kept] = tiles[y];
                filled[kept++] = filled[y];
            }
        }
        while (kept < ROWS) {
            empty(kept++);
        }
    }

    void raiseGarbage(int hole) {
        System.arraycopy(tiles, 0, tiles, 1, ROWS - 1);
        System.arraycopy(filled, 0, filled, 1, ROWS - 1);
        empty(0);
        for (int x = 0; x < WIDTH; x++) {
            if (x != hole) {
                set(x, 0, Tile.GARBAGE);
            }
        }
    }

    private void empty(int y) {
        tiles[y] = EMPTY_ROW;
        filled[y] = 0;
    }
}
