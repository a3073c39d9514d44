package masume.mines.solver;

/** A next step: some cells, and the deduction that decides them. The records go from the simplest to the hardest. */
public sealed interface Hint {
    /** What a hint says of its cells. */
    enum Verdict {
        SAFE,
        MINE,
        GUESS,
        /** The hint has no cells. */
        NONE
    }

    default Verdict verdict() {
        return Verdict.NONE;
    }

    default CellList cells() {
        return CellList.EMPTY;
    }

    /** The cells of the numbers on which it rests. */
    default CellList numbers() {
        return CellList.EMPTY;
    }

    /** A hint about a single cell. */
    sealed interface OneCell extends Hint {
        int cell();

        @Override
        default CellList cells() {
            return new CellList(cell());
        }
    }

    /** A flag lies on a cell that is certainly safe. */
    record WrongFlag(int cell) implements OneCell {
        @Override
        public Verdict verdict() {
            return Verdict.SAFE;
        }
    }

    /** A number has all its mines, so its other cells are safe. */
    record Satisfied(OpenNumber number, CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.SAFE;
        }

        @Override
        public CellList numbers() {
            return new CellList(number.cell());
        }
    }

    /** A number needs every cell that it has left. */
    record Crowded(OpenNumber number, CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.MINE;
        }

        @Override
        public CellList numbers() {
            return new CellList(number.cell());
        }
    }

    /** Every mine is found. In a position that is finished, no cells are left. */
    record AllFound(CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.SAFE;
        }
    }

    /** As many mines are left as cells. */
    record AllMines(CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.MINE;
        }
    }

    /** The mines that the inner number lacks must touch the outer too, and satisfy it. So its other cells are safe. */
    record Contained(OpenNumber inner, OpenNumber outer, CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.SAFE;
        }

        @Override
        public CellList numbers() {
            return new CellList(inner.cell(), outer.cell());
        }
    }

    /** One number lacks so many more mines than it can share with another that it needs every cell of its own. */
    record Overflowing(OpenNumber larger, OpenNumber smaller, CellList cells) implements Hint {
        @Override
        public Verdict verdict() {
            return Verdict.MINE;
        }

        @Override
        public CellList numbers() {
            return new CellList(larger.cell(), smaller.cell());
        }
    }

    /** Several numbers decide the cell together, and none of them can be spared. */
    record Combined(int cell, boolean mine, CellList numbers) implements OneCell {
        @Override
        public Verdict verdict() {
            return mine ? Verdict.MINE : Verdict.SAFE;
        }
    }

    /** Every layout of the mines not yet found (-1 without a total) agrees on the cell, though the numbers near it do not decide it. */
    record Counted(int cell, boolean mine, int minesLeft) implements OneCell {
        @Override
        public Verdict verdict() {
            return mine ? Verdict.MINE : Verdict.SAFE;
        }
    }

    /** Nothing is certain, and this is the best cell to try. The percentage is from 1 to 99. A toss is a guess that no later number can spare. */
    record Guess(int cell, int percentSafe, boolean toss) implements OneCell {
        @Override
        public Verdict verdict() {
            return Verdict.GUESS;
        }
    }

    /** The simple rules find nothing, and there are too many layouts to count. */
    record TooHard() implements Hint {}

    /** No layout fits the numbers and the total. Only a drawn position can be so. */
    record Impossible() implements Hint {}
}
