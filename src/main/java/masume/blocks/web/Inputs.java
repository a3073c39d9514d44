package masume.blocks.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** Where the keyboard, the touch controls and gamepads send what the player does. */
interface Inputs {
    /** Whether the action means anything now. If not, its key is left to the browser. */
    boolean uses(Action action);

    /** Enter, or Space outside a game: starts or resumes. Tells whether there was anything to start. */
    boolean proceed();

    /** The event says when it happened. Without one, it happens now. */
    void press(Action action, @Nullable Event event);

    void release(Action action, @Nullable Event event);
}
