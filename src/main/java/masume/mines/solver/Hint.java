package masume.mines.solver;

/** A next step: some cells, the reason that decides them, and the numbers on which it rests. */
public final class Hint {
    /** From the simplest to the hardest. Each lists the figures that its sentence needs. */
    public enum Reason {
        /** A flag lies on a cell that is certainly safe. */
        WRONG_FLAG(false),
        /** A number has all its mines. Figures: the number. */
        SATISFIED(false),
        /** A number needs every cell that it has left. Figures: the number, the mines that it lacks. */
        CROWDED(true),
        /** Every mine is found. */
        ALL_FOUND(false),
        /** As many mines are left as cells. Figures: that count. */
        ALL_MINES(true),
        /** One number's mines must lie beside another, and satisfy it. Figures: both numbers, the mines lacking. */
        CONTAINED(false),
        /** One number lacks more than it can share with another. Figures: both numbers, what each lacks. */
        OVERFLOWING(true),
        /** Several numbers together. Figures: how many. */
        COMBINED_SAFE(false),
        COMBINED_MINE(true),
        /** All numbers, with the count of mines. Figures: the mines not yet found. */
        COUNTED_SAFE(false),
        COUNTED_MINE(true),
        /** Nothing is certain. Figures: the chance in percent that the best cell is safe. */
        GUESS(false),
        /** The simple rules find nothing, and there are too many arrangements to count. */
        TOO_HARD(false);

        private final boolean findsMines;

        Reason(boolean findsMines) {
            this.findsMines = findsMines;
        }

        public boolean findsMines() {
            return findsMines;
        }
    }

    private final Reason reason;
    private final int[] cells;
    private final int[] numbers;
    private final int[] figures;

    Hint(Reason reason, int[] cells, int[] numbers, int... figures) {
        this.reason = reason;
        this.cells = cells;
        this.numbers = numbers;
        this.figures = figures;
    }

    public Reason reason() {
        return reason;
    }

    public int[] cells() {
        return cells;
    }

    /** The places of the numbers. */
    public int[] numbers() {
        return numbers;
    }

    public int figure(int index) {
        return index < figures.length ? figures[index] : 0;
    }
}
