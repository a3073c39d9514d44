package masume.mines;

/** What a player has put on a covered cell. */
public enum Mark {
    NONE,
    FLAG,
    QUESTION
}
