package masume.page.daily;

/** What a player's go at a puzzle is judged by. The order is stored. */
public enum PuzzleEvent {
    SOLVED,
    /** A wrong answer, or a placement that is taken back. */
    SLIP,
    /** A hint, or a look at the solution. */
    HELP
}
