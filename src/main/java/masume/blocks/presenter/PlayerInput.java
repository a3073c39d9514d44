package masume.blocks.presenter;

/** Where the keyboard, the touch controls and gamepads send what the player does. Times are the events' own. */
public interface PlayerInput {
    /** Whether the action means anything now. If not, its key is left to the browser. */
    boolean uses(Action action);

    /** Enter, or Space outside a game: starts or resumes. Tells whether there was anything to start. */
    boolean proceed();

    void press(Action action, double time);

    void release(Action action, double time);
}
