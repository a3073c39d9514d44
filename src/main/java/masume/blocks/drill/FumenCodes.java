package masume.blocks.drill;

import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import org.jspecify.annotations.Nullable;

/** How fumen v115 numbers digits, cells and pieces. Its field has 23 rows from the top, and then one under the floor. */
final class FumenCodes {
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final int CELLS = 240;

    /** A run of cells is (difference + 8) × 240 + length − 1. This one is a whole field without a change. */
    static final int UNCHANGED = 8 * CELLS + CELLS - 1;

    /** Above an action's piece (8 values), facing (4) and position (240) lie its flags. */
    static final int FLAGS = 8 * 4 * CELLS;

    static final int RISES = 1;
    static final int MIRRORS = 2;
    static final int USUAL_COLOURS = 4;
    static final int HAS_COMMENT = 8;
    static final int STAYS_LOOSE = 16;

    /** A comment's characters are ASCII from the space on, four to five digits. */
    static final int CHARACTERS = 96;

    private static final Tile[] TILES = {
        Tile.EMPTY, Tile.I, Tile.L, Tile.O, Tile.Z, Tile.T, Tile.J, Tile.S, Tile.GARBAGE
    };

    /**
     * By shape and turns: how far the cell that fumen names lies to the right of and above the corner of the piece's
     * matrix. Each is a digit.
     */
    private static final String[] CENTRES = {
        "10 02 10 02", "01 01 01 01", "10 01 11 11", "11 11 11 11", "11 01 11 01", "10 01 11 11", "10 01 11 11"
    };

    private FumenCodes() {}

    static Tile tile(int code) {
        return TILES[code];
    }

    /** Of a digit, or -1. */
    static int valueOf(char c) {
        return c >= 'A' && c <= 'Z'
                ? c - 'A'
                : c >= 'a' && c <= 'z'
                        ? c - 'a' + 26
                        : c >= '0' && c <= '9' ? c - '0' + 52 : c == '+' ? 62 : c == '/' ? 63 : -1;
    }

    static int code(DiagramPage page, int cell) {
        return code(
                y(cell) < 0 ? page.sequel().tileBelow(x(cell)) : page.field().tile(x(cell), y(cell)));
    }

    private static int code(Tile tile) {
        int code = 0;
        while (TILES[code] != tile) {
            code++;
        }
        return code;
    }

    static int x(int cell) {
        return cell % Field.WIDTH;
    }

    /** The row under the floor is -1. */
    static int y(int cell) {
        return Drill.ROWS - 1 - cell / Field.WIDTH;
    }

    /** Given an action without its flags. */
    static @Nullable Piece piece(int action) {
        Shape shape = null;
        for (Shape each : Shape.values()) {
            shape = each.tile() == tile(action % 8) ? each : shape;
        }
        if (shape == null) {
            return null;
        }
        int turns = facing(action / 8 % 4);
        return new Piece(
                shape, turns, x(action / 32) - centre(shape, turns, 0), y(action / 32) - centre(shape, turns, 1));
    }

    static int action(Piece piece) {
        int x = piece.x() + centre(piece.shape(), piece.turns(), 0);
        int y = piece.y() + centre(piece.shape(), piece.turns(), 1);
        return code(piece.shape().tile()) + 8 * facing(piece.turns()) + 32 * ((Drill.ROWS - 1 - y) * Field.WIDTH + x);
    }

    /** Fumen counts from upside down and the other way round, so the same sum converts in both directions. */
    private static int facing(int turns) {
        return (2 - turns) & 3;
    }

    private static int centre(Shape shape, int turns, int axis) {
        return CENTRES[shape.ordinal()].charAt(3 * turns + axis) - '0';
    }
}
