package masume.mines.solver.guess;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * Plays every layout that is left against every way to go on, and finds the guess that wins the most of them. A guess
 * splits the layouts by the number that it shows, and each part is then a smaller endgame.
 */
final class Endgame implements Work {
    /** In cells times layouts looked at, and not in time, so that every engine picks the same cell. */
    private static final int MOST_EFFORT = 12_000_000;

    /** With more layouts than this, each later guess is chosen among the few safest cells only. */
    private static final int MOST_SEARCHED_IN_FULL = 400;

    private static final int FEW = 3;

    /** Some of the layouts, in rising order. */
    private static final class Part {
        final int[] layouts;

        Part(int[] layouts) {
            this.layouts = layouts;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part part && Arrays.equals(layouts, part.layouts);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(layouts);
        }
    }

    private final Map<Part, Integer> known = new HashMap<>();
    private final int[] cells;
    private final byte[][] shown;
    private final int[] all;
    private final int[] guesses;
    private final int width;
    private int tried = -1;
    private int effort;
    private int mostWins;
    private int best;

    /** The favourite is tried first, and stays unless another is found to win more. */
    Endgame(Layouts layouts, int favourite) {
        cells = layouts.cells;
        shown = new byte[cells.length][];
        int[] indices = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            shown[i] = layouts.shownBy(i);
            indices[i] = i;
            best = cells[i] == favourite ? i : best;
        }
        all = new int[layouts.count()];
        for (int i = 0; i < all.length; i++) {
            all[i] = i;
        }
        guesses = telling(all, indices);
        width = all.length <= MOST_SEARCHED_IN_FULL ? cells.length : FEW;
    }

    int best() {
        return cells[best];
    }

    @Override
    public boolean step() {
        int guess = tried < 0 ? best : guesses[tried];
        int wins = tried >= 0 && guess == best ? 0 : winsAfter(guess, all, guesses, mostWins);
        if (wins > mostWins) {
            mostWins = wins;
            best = guess;
        }
        tried++;
        return tried < guesses.length && effort < MOST_EFFORT;
    }

    /** How many of these layouts the best play wins. Where no cell can tell them apart, that is one. */
    private int wins(int[] layouts, int[] candidates) {
        if (layouts.length <= 1) {
            return layouts.length;
        }
        var part = new Part(layouts);
        Integer remembered = known.get(part);
        if (remembered != null) {
            return remembered;
        }
        int[] telling = telling(layouts, candidates);
        int most = 1;
        boolean free = telling.length > 0 && safeIn(telling[0], layouts) == layouts.length;
        int tries = Math.min(telling.length, free || effort > 2 * MOST_EFFORT ? 1 : width);
        for (int i = 0; i < tries; i++) {
            most = Math.max(most, winsAfter(telling[i], layouts, telling, most));
        }
        known.put(part, most);
        return most;
    }

    /** Gives up, with a figure that is too low, once it cannot beat the other guess. */
    private int winsAfter(int guess, int[] layouts, int[] candidates, int toBeat) {
        byte[] numbers = shown[guess];
        int[] sizes = new int[Layouts.MINE + 1];
        for (int layout : layouts) {
            sizes[numbers[layout]]++;
        }
        int hope = layouts.length - sizes[Layouts.MINE];
        for (int number = 0; number < Layouts.MINE && hope > toBeat; number++) {
            if (sizes[number] > 1) {
                int[] part = new int[sizes[number]];
                int count = 0;
                for (int layout : layouts) {
                    if (numbers[layout] == number) {
                        part[count++] = layout;
                    }
                }
                hope -= part.length - wins(part, candidates);
            }
        }
        return hope;
    }

    private int safeIn(int cell, int[] layouts) {
        int safe = 0;
        for (int layout : layouts) {
            safe += shown[cell][layout] == Layouts.MINE ? 0 : 1;
        }
        return safe;
    }

    /** Those of the cells that can show more than one number, the safest first. To open another is never better. */
    private int[] telling(int[] layouts, int[] candidates) {
        int[] telling = new int[candidates.length];
        int[] safeties = new int[candidates.length];
        int count = 0;
        effort += (layouts.length + 4) * candidates.length;
        for (int cell : candidates) {
            byte[] numbers = shown[cell];
            int seen = 0;
            int safe = layouts.length;
            for (int layout : layouts) {
                int bit = 1 << numbers[layout];
                seen |= bit;
                safe -= bit >> Layouts.MINE;
            }
            int kinds = Integer.bitCount(seen & ~(1 << Layouts.MINE));
            if (kinds > 1) {
                // Among equally safe cells, the one with more numbers comes first.
                int rank = count++;
                for (; rank > 0 && safeties[rank - 1] < safe * 16 + kinds; rank--) {
                    telling[rank] = telling[rank - 1];
                    safeties[rank] = safeties[rank - 1];
                }
                telling[rank] = cell;
                safeties[rank] = safe * 16 + kinds;
            }
        }
        return Arrays.copyOf(telling, count);
    }
}
