package masume.mines.solver.guess;

import masume.core.Stages;
import masume.core.Work;

/**
 * What it is worth to open one cell and live: the estimate for the position after each number that it could show, by the
 * chance of that number. With depth to spare, a position that has little to go on is judged by its own next move.
 */
final class GuessValue implements Work {
    /** How many guesses are tried in a position that has no safe cell. */
    private static final int FOLLOW_UPS = 3;

    /** A number that is less likely than this is not worth a second look. */
    private static final double LEAST_CHANCE = 0.08;

    private static final int MOST_SAFE_CELLS_TO_FOLLOW = 2;

    /** For a guess that can show only one number. It tells nothing, and can always wait. */
    private static final double MUTE = 0.5;

    private final Stages stages = new Stages();
    private final Undecided undecided;
    private final CoinFlips flips;
    private final int cell;
    private final int depth;
    private final double toBeat;
    private int number;
    private double sum;
    private double unexplored = 1;

    /** It gives up, with a worth of zero, once that cannot exceed the figure to beat. */
    GuessValue(Undecided undecided, CoinFlips flips, int cell, int depth, double toBeat) {
        this.undecided = undecided;
        this.flips = flips;
        this.cell = cell;
        this.depth = depth;
        this.toBeat = toBeat;
        nextNumber();
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done. */
    double worth() {
        return sum == 0 ? 0 : sum / (1 - unexplored);
    }

    private void nextNumber() {
        if (sum + unexplored * WinEstimate.HIGHEST <= toBeat) {
            sum = 0;
        } else if (unexplored > 0.002 && number <= undecided.beside(cell).length) {
            Undecided after = undecided.showing(cell, number++);
            stages.next(after.odds, () -> weigh(after, undecided.chanceOf(after.odds) / undecided.safety(cell)));
        }
    }

    private void weigh(Undecided after, double chance) {
        if (chance == 0) {
            nextNumber();
            return;
        }
        var estimate = new WinEstimate(after.odds);
        if (depth == 0
                || chance < LEAST_CHANCE
                || estimate.isFinal()
                || estimate.safeCells > MOST_SAFE_CELLS_TO_FOLLOW) {
            add(chance, estimate.value());
        } else {
            follow(
                    after,
                    estimate.safeCells > 0 ? firstSafe(after) : Ranking.ofGuesses(after, flips, FOLLOW_UPS),
                    0,
                    chance,
                    0);
        }
    }

    private static Ranking firstSafe(Undecided after) {
        var safest = new Ranking(1);
        for (int other : after.cells) {
            safest.add(other, after.safety(other));
        }
        return safest;
    }

    private void follow(Undecided after, Ranking moves, int rank, double chance, double best) {
        if (rank == moves.size()) {
            add(chance, best);
            return;
        }
        double safety = after.safety(moves.cell(rank));
        var next = new GuessValue(after, flips, moves.cell(rank), depth - 1, best / safety);
        stages.next(next, () -> follow(after, moves, rank + 1, chance, Math.max(best, safety * next.worth())));
    }

    private void add(double chance, double value) {
        sum += chance * value * (chance > 1 - Undecided.ROUNDING && undecided.safety(cell) < 1 ? MUTE : 1);
        unexplored -= chance;
        nextNumber();
    }
}
