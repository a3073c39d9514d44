package masume.mines.solver.guess;

/** Keeps the few cells, or other numbers, with the highest scores. Of equal ones, the earlier comes first. */
final class Ranking {
    private final int[] cells;
    private final double[] scores;
    private int size;

    Ranking(int most) {
        cells = new int[most + 1];
        scores = new double[most + 1];
    }

    /** The cells that are nearly the safest, by a cheap forecast of their worth. */
    static Ranking ofGuesses(Undecided undecided, CoinFlips flips, int most) {
        double safest = 0;
        for (int cell : undecided.cells) {
            safest = Math.max(safest, undecided.safety(cell) * flips.favour(cell));
        }
        var ranking = new Ranking(most);
        for (int cell : undecided.cells) {
            double safety = undecided.safety(cell) * flips.favour(cell);
            if (safety >= 0.88 * safest) {
                // A cell with few neighbours that no clue touches is likelier to settle some.
                double untouchedSafe = 1;
                for (int neighbour : undecided.beside(cell)) {
                    untouchedSafe *= undecided.odds.isTouched(neighbour) ? 1 : undecided.safety(neighbour);
                }
                ranking.add(cell, safety * (1 + 0.15 * untouchedSafe));
            }
        }
        return ranking;
    }

    void add(int cell, double score) {
        int rank = size;
        for (; rank > 0 && scores[rank - 1] < score - Undecided.ROUNDING; rank--) {
            cells[rank] = cells[rank - 1];
            scores[rank] = scores[rank - 1];
        }
        cells[rank] = cell;
        scores[rank] = score;
        size = Math.min(size + 1, cells.length - 1);
    }

    /** Whether a cell is here with just this score. */
    boolean has(double score) {
        for (int rank = 0; rank < size; rank++) {
            if (Math.abs(scores[rank] - score) < Undecided.ROUNDING) {
                return true;
            }
        }
        return false;
    }

    int size() {
        return size;
    }

    int cell(int rank) {
        return cells[rank];
    }

    /** Zero past the last. */
    double score(int rank) {
        return rank < size ? scores[rank] : 0;
    }
}
