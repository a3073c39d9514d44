package masume.mines.presenter.table;

/** What the player did to a cell. What that means depends on the cell and the mode. */
public enum Gesture {
    CLICK,
    /** A click that opens in either mode. */
    OPEN,
    FLAG,
    CHORD;

    @FunctionalInterface
    public interface Listener {
        /** The time is the input event's own. */
        void on(Gesture gesture, int cell, double time);
    }
}
