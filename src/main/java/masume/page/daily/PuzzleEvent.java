package masume.page.daily;

/** What a player's go at a puzzle is judged by. The order is stored. */
public enum PuzzleEvent {
    SOLVED,
    /** A wrong answer, or placements that fail or are given up. */
    SLIP,
    /** A hint, or a look at the solution. */
    HELP,
    /** The puzzle goes out of sight unsolved. */
    LEFT
}
