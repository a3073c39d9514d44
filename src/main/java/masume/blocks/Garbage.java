package masume.blocks;

import masume.core.Rng;

/** Rows with one hole each, which rise from below as those above them are dug away. */
final class Garbage {
    private static final int MOST_ON_FIELD = 9;

    private final Rng rng;
    private int toCome;
    private int hole;

    Garbage(int rows, Rng rng) {
        this.toCome = rows;
        this.rng = rng;
        this.hole = rng.below(Field.WIDTH);
    }

    private Garbage(Garbage other) {
        rng = other.rng.copy();
        toCome = other.toCome;
        hole = other.hole;
    }

    Garbage copy() {
        return new Garbage(this);
    }

    void topUp(Field field) {
        for (; toCome > 0 && field.garbageRows() < MOST_ON_FIELD; toCome--) {
            // Two holes above each other would be one row's work.
            hole = (hole + 1 + rng.below(Field.WIDTH - 1)) % Field.WIDTH;
            field.raiseGarbage(hole);
        }
    }

    int left(Field field) {
        return toCome + field.garbageRows();
    }
}
