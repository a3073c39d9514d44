package masume.mines.presenter;

/** What the page and the hints' script say to each other, beside the words of a {@link RemoteTable}. */
public final class HintTalk {
    public static final String SCRIPT = "mineshints";

    /** To the script: the position's picture, its mines, the cell last played, and whether a nudge will do. */
    static final String ASK = "ask";

    /** To the script: the position has changed. */
    static final String CANCEL = "cancel";

    /** To the page: the hint is a guess. */
    static final String GUESS = "guess";

    /** To the page: open the lesson of this name. */
    static final String LESSON = "lesson";

    private HintTalk() {}
}
