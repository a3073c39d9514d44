package masume.blocks.presenter.versus;

import org.jspecify.annotations.Nullable;

/** Whoever has the other field. It puts its contest in the arena, and decides what happens between games. */
interface Opponent {
    /** Shows where things stand, at first and after a replay. */
    void show();

    /** The main button. */
    void start();

    /** The player's game has come so far, and the other field is to follow. */
    default void follow(int millis) {}

    /** The player asks for a pause, or has turned to something else. */
    default void pause() {}

    default void hide() {
        pause();
    }

    default void unhide() {}

    /** A replay is about to take the arena. */
    default void watch() {}

    /** In the middle of a game. */
    default void restart() {}

    default void giveUp() {}

    /** The player is the one who has played, and not someone who has sent a link. */
    default boolean isOwn() {
        return true;
    }

    /** Another takes its place. */
    default void close() {
        pause();
    }

    /** Null before anything has been played. */
    @Nullable
    SharedResult result();
}
