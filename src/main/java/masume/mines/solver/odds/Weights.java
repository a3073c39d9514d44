package masume.mines.solver.odds;

/**
 * A weight for each number of mines in a range. A weight that is not zero never rounds to zero, so "impossible" stays
 * exact even where the weights span more than a {@code double} does.
 */
final class Weights {
    private static final double TINY = 1e-150;

    final int fewest;
    private final double[] values;

    Weights(int fewest, int most) {
        this.fewest = fewest;
        this.values = new double[most - fewest + 1];
    }

    /** No mines, in exactly one way. */
    static Weights one() {
        var one = new Weights(0, 0);
        one.set(0, 1);
        return one;
    }

    int most() {
        return fewest + values.length - 1;
    }

    double get(int mines) {
        return mines < fewest || mines > most() ? 0 : values[mines - fewest];
    }

    void set(int mines, double weight) {
        values[mines - fewest] = Math.max(TINY, weight);
    }

    /** Adds to each of these weights the other's weight for so many mines more, times a factor. */
    void add(Weights other, int more, double factor) {
        int last = Math.min(most(), other.most() - more);
        for (int mines = Math.max(fewest, other.fewest - more); mines <= last; mines++) {
            values[mines - fewest] += other.values[mines + more - other.fewest] * factor;
        }
    }

    /** The sum, over each of these weights, of its product with the other's weight for so many mines more. */
    double dot(Weights other, int more) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += values[i] * other.get(fewest + i + more);
        }
        return sum;
    }

    /** The number of mines whose weight, times the other's weight for {@code start + sign × mines}, is largest. */
    int likeliest(Weights other, int start, int sign) {
        int likeliest = fewest;
        for (int mines = fewest; mines <= most(); mines++) {
            if (get(mines) * other.get(start + sign * mines) > get(likeliest) * other.get(start + sign * likeliest)) {
                likeliest = mines;
            }
        }
        return likeliest;
    }

    double largest() {
        double largest = 0;
        for (double value : values) {
            largest = value > largest ? value : largest;
        }
        return largest;
    }

    void divide(double divisor) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0) {
                set(fewest + i, values[i] / divisor);
            }
        }
    }
}
