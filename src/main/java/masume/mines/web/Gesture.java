package masume.mines.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** What the player did to a cell. What that means depends on the cell and the mode. */
enum Gesture {
    CLICK,
    FLAG,
    CHORD;

    @FunctionalInterface
    interface Listener {
        void on(Gesture gesture, int cell, @Nullable Event event);
    }
}
