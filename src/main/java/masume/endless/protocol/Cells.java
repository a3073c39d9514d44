package masume.endless.protocol;

/**
 * A cell is one character. The covered ones come in pairs, safe and mined, and a client sees only the first of each.
 */
public final class Cells {
    public static final char EXPLODED = '9';
    public static final char COVERED = 'A';
    public static final char FLAGGED = 'C';
    public static final char FLAGGED_MINE = 'D';
    public static final char QUESTIONED = 'E';

    /** Beyond a board's bounds. It is never stored or sent. */
    public static final char OUTSIDE = ' ';

    /** Every character that can be stored, in the order of their four-bit codes. */
    public static final String ALL = "0123456789ABCDEF";

    /** Kinds of cell, as sets of bits that {@link #bitOf} reads. */
    public static final int MINES = 1 << ('9' - '0') | 1 << ('B' - '0') | 1 << ('D' - '0') | 1 << ('F' - '0');

    /** A flag protects its cell. A question mark does not. */
    public static final int OPENABLE = 1 << ('A' - '0') | 1 << ('B' - '0') | 1 << ('E' - '0') | 1 << ('F' - '0');

    private Cells() {}

    /** 1 if the cell is of the kind, or else 0. The shift wraps {@link #OUTSIDE} round to a bit that no kind has. */
    public static int bitOf(int kind, int cell) {
        return kind >> (cell - '0') & 1;
    }

    public static boolean isCovered(char cell) {
        return cell >= COVERED;
    }

    public static boolean isOpen(char cell) {
        return cell >= '0' && cell <= EXPLODED;
    }

    public static boolean isNumber(char cell) {
        return cell >= '0' && cell < EXPLODED;
    }

    public static boolean isMine(char cell) {
        return bitOf(MINES, cell) == 1;
    }

    public static char masked(char cell) {
        return isCovered(cell) ? (char) (cell - ((cell - COVERED) & 1)) : cell;
    }

    public static boolean canOpen(char cell) {
        return bitOf(OPENABLE, cell) == 1;
    }

    public static char nextMark(char covered) {
        return (char) (COVERED + (covered - COVERED + 2) % 6);
    }
}
