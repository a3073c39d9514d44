package masume.mines;

/** What a player has put on a covered cell. */
public enum Mark {
    NONE,
    FLAG,
    QUESTION;

    /** After one more right click. */
    public Mark next(boolean withQuestion) {
        return this == NONE ? FLAG : this == FLAG && withQuestion ? QUESTION : NONE;
    }
}
