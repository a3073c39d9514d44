package masume.mines;

import java.util.ArrayList;
import java.util.List;
import masume.core.Results;

/** A player's record on one kind of board, worked out from the stored results. */
public final class Standing {
    private static final int WON = 0;
    private static final int MILLIS = 1;
    private static final int THREE_BV = 2;
    private static final int WITHOUT_FLAGS = 4;

    private final List<Results.Result> wins = new ArrayList<>();
    private final int games;
    private int bestMillis = Integer.MAX_VALUE;
    private double bestPace;
    private int streak;
    private int longestStreak;

    public Standing(List<Results.Result> results) {
        games = results.size();
        for (Results.Result result : results) {
            streak = result.figure(WON) == 1 ? streak + 1 : 0;
            longestStreak = Math.max(longestStreak, streak);
            if (streak > 0) {
                int millis = millisOf(result);
                wins.add(result);
                bestMillis = Math.min(bestMillis, millis);
                bestPace = Math.max(bestPace, millis == 0 ? 0 : result.figure(THREE_BV) * 1000.0 / millis);
            }
        }
    }

    /** No-guess games are easier to win, so they are kept apart. */
    public static String category(Size size, boolean noGuess) {
        return size.name() + (noGuess ? "-noguess" : "");
    }

    /** What is stored of a finished game. */
    public static int[] figures(MinesGame game) {
        int won = game.state() == State.WIN ? 1 : 0;
        return new int[] {won, game.millis(), game.field().solvedThreeBv(), game.clicks(), game.usedFlags() ? 0 : 1};
    }

    /** Only the wins, since anyone can lose before their first flag. */
    public static Standing withoutFlags(List<Results.Result> results) {
        var flagless = new ArrayList<>(results);
        flagless.removeIf(result -> result.figure(WON) == 0 || result.figure(WITHOUT_FLAGS) == 0);
        return new Standing(flagless);
    }

    public int games() {
        return games;
    }

    /** Oldest first. */
    public List<Results.Result> wins() {
        return wins;
    }

    public static int millisOf(Results.Result result) {
        return result.figure(MILLIS);
    }

    public int bestMillis() {
        return bestMillis;
    }

    /** In 3BV a second. */
    public double bestPace() {
        return bestPace;
    }

    public int streak() {
        return streak;
    }

    public int longestStreak() {
        return longestStreak;
    }
}
