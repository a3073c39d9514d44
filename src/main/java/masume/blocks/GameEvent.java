package masume.blocks;

/** Something that just happened, for sound and views to act on. */
public sealed interface GameEvent {
    enum Simple implements GameEvent {
        MOVED,
        TURNED,

        HELD,
        UNDONE,
        /** The stack reached the top in a mode without an end, and was swept away. */
        WIPED,
        ENDED
    }

    /** A hard drop has brought the piece here, over so many rows. It is about to lock. */
    record Dropped(Piece piece, int rows) implements GameEvent {}

    /** A piece has locked. The rows that it filled are still on the field. */
    record Locked(Piece piece, int rows, Spin spin, boolean perfectClear) implements GameEvent {}

    /** A lock has been counted, with the tally that it made. Where full rows blink, that is after the blink. */
    record Scored(Locked lock, Tally tally) implements GameEvent {}
}
