package masume.mines;

/** A click, and the milliseconds since the first one. */
public record Move(Kind kind, int cell, int millis) {
    /** Replays store the ordinals. */
    public enum Kind {
        OPEN,
        CHORD,
        FLAG,
        FLAG_OR_QUESTION;

        /** It is what the right button does. */
        public boolean isMark() {
            return this == FLAG || this == FLAG_OR_QUESTION;
        }
    }
}
