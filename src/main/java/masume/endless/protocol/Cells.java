package masume.endless.protocol;

/** A cell is one character. The covered ones come in pairs, safe and mined, and a client sees only the first of each. */
public final class Cells {
    public static final char EXPLODED = '9';
    public static final char COVERED = 'A';
    public static final char FLAGGED = 'C';
    public static final char QUESTIONED = 'E';

    /** Beyond a board's bounds. It is never stored or sent. */
    public static final char OUTSIDE = ' ';

    /** Every character that can be stored, in the order of their four-bit codes. */
    public static final String ALL = "0123456789ABCDEF";

    private Cells() {}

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
        return cell == EXPLODED || masked(cell) != cell;
    }

    public static char masked(char cell) {
        return isCovered(cell) ? (char) (cell - ((cell - COVERED) & 1)) : cell;
    }

    /** A flag protects its cell. A question mark does not. */
    public static boolean canOpen(char cell) {
        return isCovered(cell) && masked(cell) != FLAGGED;
    }

    public static char nextMark(char covered) {
        return (char) (COVERED + (covered - COVERED + 2) % 6);
    }
}
