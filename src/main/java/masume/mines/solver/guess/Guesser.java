package masume.mines.solver.guess;

import masume.core.Stages;
import masume.core.Work;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;

/**
 * Picks the cell to open when nothing is certain. It weighs the {@linkplain CoinFlips 50/50s} and {@linkplain Lookahead
 * looks ahead}, and once few layouts are left, it {@linkplain Endgame plays them all}.
 */
public final class Guesser implements Work {
    private static final int MOST_LAYOUTS = 12_000;
    private static final int MOST_CELLS = 80;

    private final Stages stages = new Stages();
    private final Undecided undecided;
    private int best;
    private boolean toss;

    /** The position must be solved, with its total known, no covered cell safe and some uncertain. */
    public Guesser(Analysis analysis) {
        undecided = Undecided.of(analysis);
        stages.next(undecided.odds, () -> {
            var flips = new CoinFlips(undecided);
            stages.next(flips, () -> lookAhead(flips));
        });
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done, as for the hint. */
    public int best() {
        return best;
    }

    public Hint.Guess hint() {
        int percent = (int) (0.5 + 100 * undecided.safety(best));
        return new Hint.Guess(best, Math.max(1, Math.min(99, percent)), toss);
    }

    private void lookAhead(CoinFlips flips) {
        var lookahead = new Lookahead(undecided, flips);
        stages.next(lookahead, () -> {
            choose(lookahead.best(), flips);
            boolean small =
                    undecided.cells.length <= MOST_CELLS && undecided.odds.logCount() < Math.log(MOST_LAYOUTS + 0.5);
            Layouts layouts = small ? new Layouts(undecided) : null;
            if (layouts != null && layouts.count() > 0) {
                var endgame = new Endgame(layouts, best);
                stages.next(endgame, () -> choose(endgame.best(), flips));
            }
        });
    }

    private void choose(int cell, CoinFlips flips) {
        best = cell;
        toss = flips.isUnavoidable(cell);
    }
}
