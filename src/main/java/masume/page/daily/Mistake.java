package masume.page.daily;

import masume.core.Day;
import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;

/**
 * A moment of the player's own game, as a puzzle that comes back until it has been solved twice.
 *
 * @param tries on how many days it has been played
 * @param toSolve how often it must still be solved with no slip and no help
 * @param playedOn the day on which it was last played, or else found
 * @param due the day on which it comes back
 * @param foundAt in seconds since 2020
 * @param cause a keyword of its piece
 */
public record Mistake(int tries, int toSolve, Day playedOn, Day due, int foundAt, String cause, String text) {
    static final int TIMES = 2;

    private static final int DAYS_AFTER_SOLVING = 4;
    private static final int FIGURES = 5;

    static Mistake decode(String stored) {
        int end = stored.indexOf('\n');
        int comma = stored.lastIndexOf(',', end);
        Refusal.checkIntact(comma > 0);
        int[] figures = TextInput.integers(stored.substring(0, comma), FIGURES);
        return new Mistake(
                figures[0],
                figures[1],
                new Day(figures[2]),
                new Day(figures[3]),
                figures[4],
                stored.substring(comma + 1, end),
                stored.substring(end + 1));
    }

    String encode() {
        return tries + "," + toSolve + "," + playedOn.number() + "," + due.number() + "," + foundAt + "," + cause + "\n"
                + text;
    }

    /** A game that is reviewed twice has the same mistakes, in whatever language they are titled. */
    public int id() {
        return Rng.seedOf(text.startsWith("title:") ? text.substring(text.indexOf('\n') + 1) : text) >>> 1;
    }

    boolean isDueOn(Day day) {
        return toSolve > 0 && due.number() <= day.number();
    }

    /** It has been played, and is not learnt yet. */
    boolean isUnderWay() {
        return tries > 0 && toSolve > 0;
    }

    Mistake afterTry(Day day, boolean solved) {
        return new Mistake(
                tries + 1,
                solved ? toSolve - 1 : toSolve,
                day,
                day.plus(solved ? DAYS_AFTER_SOLVING : 1),
                foundAt,
                cause,
                text);
    }
}
