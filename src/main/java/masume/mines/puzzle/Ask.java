package masume.mines.puzzle;

/** What a puzzle asks for. */
public enum Ask {
    SAFE,
    MINE,
    /** Every certain cell, of both kinds. */
    ALL,
    GUESS
}
