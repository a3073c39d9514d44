package masume.mines.files;

/** What a file or a pasted text has turned out to be, in the form that a link of this site carries. */
public record Imported(Kind kind, String content) {
    public enum Kind {
        /** An unplayed round. */
        BOARD,
        /** A round with its moves. */
        REPLAY,
        /** The text of a puzzle. */
        POSITION
    }
}
