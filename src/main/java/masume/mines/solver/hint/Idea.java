package masume.mines.solver.hint;

/** What a player must know to find a step. Each has a lesson, and these go in this order. */
public enum Idea {
    NUMBER,
    SATISFIED,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    REDUCED_ONE_ONE,
    REDUCED_ONE_TWO,
    /** A 1-2-1 or a 1-2-2-1, once the flags are taken off the numbers. */
    REDUCED_ROW,
    CORNER_ONE_ONE,
    CORNER_ONE_TWO,
    ANY_PAIR,
    SEVERAL,
    COUNTING,
    GUESS;

    public boolean takesOneNumber() {
        return this == NUMBER || this == SATISFIED;
    }

    /** It decides a whole row of cells, of both kinds. */
    public boolean isRow() {
        return this == ONE_TWO_ONE || this == ONE_TWO_TWO_ONE || this == REDUCED_ROW;
    }

    /** Its first conclusion is a mine. */
    public boolean findsMine() {
        return this == NUMBER
                || this == ONE_TWO
                || this == REDUCED_ONE_TWO
                || this == CORNER_ONE_TWO
                || this == ANY_PAIR;
    }
}
