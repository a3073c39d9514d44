package masume.blocks;

/**
 * What finishes a game.
 *
 * @param lines so many cleared lines, or 0 if no number does
 * @param garbageRows so many rows dug away, or 0
 * @param millis so much time
 */
public record Goal(int lines, int garbageRows, int millis) {
    /** No game lasts longer, which bounds the work that a replay link can ask for. */
    public static final int LONGEST_MILLIS = 12 * 60 * 60 * 1000;

    static final Goal NONE = new Goal(0, 0, LONGEST_MILLIS);

    static Goal ofLines(int lines) {
        return new Goal(lines, 0, LONGEST_MILLIS);
    }

    static Goal ofGarbage(int rows) {
        return new Goal(0, rows, LONGEST_MILLIS);
    }

    static Goal ofMillis(int millis) {
        return new Goal(0, 0, millis);
    }

    boolean hasRows() {
        return lines + garbageRows > 0;
    }

    /** The clock counts down to the end. */
    public boolean isTimed() {
        return millis < LONGEST_MILLIS;
    }
}
