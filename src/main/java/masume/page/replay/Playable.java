package masume.page.replay;

/** What a replay bar controls: a replay, or the film. Times are in milliseconds. */
public interface Playable {
    int length();

    int position();

    void toggle();

    void seek(int millis);

    /** Pauses, and goes one frame forward (1) or back (-1). */
    void step(int direction);

    /** The seek bar is held, and time stands still until it is let go. */
    void setHeld(boolean held);

    /** Faster (1) or slower (-1), where there is more than one speed. */
    default void changeSpeed(int direction) {}

    /** Where there is something to go back to. */
    default void leave() {}
}
