package masume.blocks.presenter.versus.friend;

import masume.core.ByteWriter;

/** The kinds of message between friends. One is sent as base64url: this number, and then its fields as numbers. */
public enum MessageKind {
    /** The id of the sender's match or 0, and whether that is under way and worth taking over. */
    HELLO,
    /** The sender has told all that it knows. */
    TOLD,
    /** The match's id and seed, and the number of a round that begins. */
    ROUND,
    /** A round, a side, how far its game has come, the number of the first step, a count, and for each step 16 × gap + input. */
    MOVES,
    /** A round, a side, and its plea. */
    PLEA,
    /** Whether the sender wants the next round to begin. */
    READY,
    /** A hold's number. The sender's game stands still, and cannot go on yet. */
    HOLD,
    /** A hold's number, and the millisecond from which the sender's game can go on. */
    GO;

    /** Two pages meet only if theirs are the same. */
    public static final int VERSION = 1;

    public ByteWriter begin() {
        return new ByteWriter().number(ordinal());
    }
}
