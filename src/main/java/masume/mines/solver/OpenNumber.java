package masume.mines.solver;

/**
 * A number on which a hint rests.
 *
 * @param value what the cell shows
 * @param lacking how many of those mines are not yet found
 */
public record OpenNumber(int cell, int value, int lacking) {
    /** Some of its mines are found, so it acts as a smaller number. */
    public boolean isReduced() {
        return lacking < value;
    }
}
