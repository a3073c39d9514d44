package masume.mines.review;

import java.util.Arrays;
import masume.mines.MinesGame;

/** How long each move of a game took, and which took far too long. */
public final class Pace {
    private static final int MOST_PAUSES = 5;
    private static final int TIMES_THE_USUAL = 4;
    private static final int SHORTEST_PAUSE_MILLIS = 700;

    private final int[] gaps;
    private final int usual;
    private final int shortestPause;

    Pace(MinesGame game) {
        gaps = new int[game.clicks()];
        for (int i = 1; i < gaps.length; i++) {
            gaps[i] = game.move(i).millis() - game.move(i - 1).millis();
        }
        int[] sorted = gaps.clone();
        Arrays.sort(sorted);
        // The first move takes no time, and neither do flags that were set before it.
        int instant = 0;
        while (instant < sorted.length - 1 && sorted[instant] == 0) {
            instant++;
        }
        usual = sorted[(instant + sorted.length - 1) / 2];
        int beyondTheLongestFew = sorted[Math.max(0, sorted.length - 1 - MOST_PAUSES)] + 1;
        shortestPause = Math.max(beyondTheLongestFew, Math.max(SHORTEST_PAUSE_MILLIS, TIMES_THE_USUAL * usual));
    }

    /** The milliseconds since the move before. */
    public int gapBefore(int move) {
        return gaps[move];
    }

    /** The median gap. */
    public int usual() {
        return usual;
    }

    public boolean isPauseBefore(int move) {
        return gaps[move] >= shortestPause;
    }

    /** What the pauses took beyond the usual gap. */
    public int lostMillis() {
        int lost = 0;
        for (int move = 0; move < gaps.length; move++) {
            lost += isPauseBefore(move) ? gaps[move] - usual : 0;
        }
        return lost;
    }
}
