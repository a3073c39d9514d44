package masume.blocks.presenter.controls;

/** Where the keyboard, the touch controls and gamepads send what the player does. Times are the events' own. */
public interface PlayerInput {
    /** For so long after a game's end, a key that was meant for its last piece starts nothing. */
    int ENDING_MILLIS = 600;

    boolean isPlaying();

    /** On a screen without a field to play on, the keys are the browser's. */
    default boolean wantsKeys() {
        return true;
    }

    /** Enter, or Space outside a game: starts or resumes. Tells whether there was anything to start. */
    boolean proceed();

    void press(Action action, double time);

    /** Its key is down, but was not pressed for the game: it acts only by repeating. */
    void hold(Action action, double time);

    /** One for each press and each hold. */
    void release(Action action, double time);
}
