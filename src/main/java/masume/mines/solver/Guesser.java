package masume.mines.solver;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * Picks the cell to open when nothing is certain. The safest cell often tells nothing, so among the nearly safest it
 * looks a move ahead, at each number that the cell could show: how safe is the next move then?
 */
public final class Guesser implements Work {
    private static final int MOST_CANDIDATES = 10;
    private static final double LEAST_RELATIVE_SAFETY = 0.9;

    /** What a certain next move is worth beyond its safety: it usually leads to more. */
    private static final double PROGRESS_BONUS = 0.1;

    private final List<Integer> candidates = new ArrayList<>();
    private final Analysis analysis;
    private final Knowledge knowledge;
    private @Nullable Odds outcome;
    private int candidate;
    private int number;
    private double survival;
    private double progress;
    private double unexplored;
    private double bestScore = -1;
    private int best;

    /** The position must be solved, with its total known and some cell uncertain. */
    public Guesser(Analysis analysis) {
        this.analysis = analysis;
        this.knowledge = analysis.knowledge;
        double leastSafety = LEAST_RELATIVE_SAFETY * (1 - analysis.odds.lowestChance());
        for (int cell : knowledge.grid().cells()) {
            if (knowledge.isUndecided(cell) && safety(cell) >= leastSafety) {
                consider(cell);
            }
        }
        best = candidates.get(0);
        unexplored = safety(best);
    }

    public int best() {
        return best;
    }

    private void consider(int cell) {
        int rank = candidates.size();
        while (rank > 0 && estimate(candidates.get(rank - 1)) < estimate(cell)) {
            rank--;
        }
        candidates.add(rank, cell);
        if (candidates.size() > MOST_CANDIDATES) {
            candidates.remove(MOST_CANDIDATES);
        }
    }

    /** A cheap forecast of the score: a cell with few neighbours that no clue touches is likelier to settle some. */
    private double estimate(int cell) {
        double untouchedSafe = 1;
        for (int neighbour : knowledge.undecidedBeside(cell)) {
            untouchedSafe *= analysis.odds.isTouched(neighbour) ? 1 : safety(neighbour);
        }
        return safety(cell) * (1 + 0.15 * untouchedSafe);
    }

    private double safety(int cell) {
        return 1 - analysis.chance(cell);
    }

    @Override
    public boolean step() {
        if (candidate == candidates.size()) {
            return false;
        }
        int cell = candidates.get(candidate);
        if (outcome == null) {
            outcome = oddsIfShowing(cell);
        }
        if (outcome.step()) {
            return true;
        }
        if (outcome.status() == Odds.Status.SOLVED) {
            double chance = Math.exp(outcome.logCount() - analysis.odds.logCount());
            double nextRisk = knowledge.cellsLeft() - 1 == knowledge.minesLeft() ? 0 : outcome.lowestChance();
            // A cell that can show only one number tells nothing, and what is safe after it was as safe before.
            boolean informative = chance < safety(cell) - 1e-9;
            survival += chance * (1 - nextRisk) * (informative ? 1 : 0.9);
            progress += nextRisk == 0 && informative ? chance : 0;
            unexplored -= chance;
        }
        outcome = null;
        number++;
        boolean hopeless = score(survival + unexplored, progress + unexplored) <= bestScore;
        if (hopeless || unexplored < 1e-4 || number > knowledge.undecidedBeside(cell).length) {
            finishCandidate(cell);
        }
        return true;
    }

    private static double score(double survival, double progress) {
        return survival * (1 + PROGRESS_BONUS * progress);
    }

    private void finishCandidate(int cell) {
        if (score(survival, progress) > bestScore) {
            bestScore = score(survival, progress);
            best = cell;
        }
        candidate++;
        number = 0;
        survival = 0;
        progress = 0;
        unexplored = candidate < candidates.size() ? safety(candidates.get(candidate)) : 0;
    }

    private Odds oddsIfShowing(int cell) {
        var clues = new ArrayList<Clue>();
        for (Clue clue : analysis.clues) {
            clues.add(clue.without(cell));
        }
        clues.add(new Clue(cell, number, knowledge.undecidedBeside(cell)));
        return new Odds(clues, knowledge.grid().capacity(), knowledge.cellsLeft() - 1, knowledge.minesLeft());
    }
}
