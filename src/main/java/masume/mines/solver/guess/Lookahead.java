package masume.mines.solver.guess;

import java.util.function.DoubleConsumer;
import masume.core.Stages;
import masume.core.Work;

/** The safest cell often tells nothing. So this looks a move ahead of the nearly safest, and three ahead of the best of those.
 * If there are 50/50s that cannot be avoided, it chooses among them. */
final class Lookahead implements Work {
    private static final int CANDIDATES = 14;
    private static final int FINALISTS = 5;

    /** The moves after the guess that a second look follows. */
    private static final int SECOND_DEPTH = 2;

    /** How far behind the best a finalist may be after the first look. */
    private static final double MARGIN = 0.03;

    /** A second look takes hundreds of counts, which on a huge board would keep the player waiting. */
    private static final int MOST_CLUES_FOR_SECOND_LOOK = 200;

    private final Stages stages = new Stages();
    private final Ranking finalists = new Ranking(FINALISTS);
    private final Ranking winner = new Ranking(1);
    private final Undecided undecided;
    private final CoinFlips flips;
    private final Ranking candidates;

    Lookahead(Undecided undecided, CoinFlips flips) {
        this.undecided = undecided;
        this.flips = flips;
        var tosses = new Ranking(CANDIDATES);
        for (int cell : undecided.cells) {
            if (flips.isUnavoidable(cell)) {
                tosses.add(cell, undecided.safety(cell));
            }
        }
        candidates = tosses.size() > 0 ? tosses : Ranking.ofGuesses(undecided, flips, CANDIDATES);
        firstLook(0);
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done. */
    int best() {
        return (winner.size() > 0 ? winner : finalists).cell(0);
    }

    private void firstLook(int rank) {
        if (rank < candidates.size()) {
            int cell = candidates.cell(rank);
            score(cell, 0, finalists.score(0) - MARGIN, score -> {
                // Cells that score exactly alike lie alike, and one of them will do.
                if (!finalists.has(score)) {
                    finalists.add(cell, score);
                }
                firstLook(rank + 1);
            });
        } else if (isFinalist(1) && undecided.clues.size() <= MOST_CLUES_FOR_SECOND_LOOK) {
            secondLook(0);
        }
    }

    private boolean isFinalist(int rank) {
        return rank < finalists.size() && finalists.score(rank) > finalists.score(0) - MARGIN;
    }

    private void secondLook(int rank) {
        if (isFinalist(rank)) {
            int cell = finalists.cell(rank);
            score(cell, SECOND_DEPTH, winner.score(0), score -> {
                winner.add(cell, score);
                secondLook(rank + 1);
            });
        }
    }

    private void score(int cell, int depth, double toBeat, DoubleConsumer scored) {
        double safety = undecided.safety(cell) * flips.favour(cell);
        var value = new GuessValue(undecided, flips, cell, depth, toBeat / safety);
        stages.next(value, () -> scored.accept(safety * value.worth()));
    }
}
