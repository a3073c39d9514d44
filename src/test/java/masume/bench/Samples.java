package masume.bench;

import java.util.Arrays;
import java.util.List;

/** Measurements kept unboxed: millions of boxes would keep the collector busy on the cores that are being measured. */
final class Samples {
    private double[] values = new double[1024];
    private int size;

    void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    List<Double> boxed() {
        return Arrays.stream(values, 0, size).boxed().toList();
    }
}
