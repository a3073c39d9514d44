package masume.mines.solver.odds;

import masume.mines.Size;

/** Binomial coefficients as logarithms: on a large board they have thousands of digits. */
final class Binomials {
    private static final double[] LOG_FACTORIALS = new double[Size.LONGEST_SIDE * Size.LONGEST_SIDE + 1];

    static {
        for (int n = 2; n < LOG_FACTORIALS.length; n++) {
            LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1] + Math.log(n);
        }
    }

    private Binomials() {}

    static double log(int cells, int mines) {
        return LOG_FACTORIALS[cells] - LOG_FACTORIALS[mines] - LOG_FACTORIALS[cells - mines];
    }
}
