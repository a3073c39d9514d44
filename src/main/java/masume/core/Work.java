package masume.core;

/** A computation that can be done a little at a time, so that a page can spread it over frames. */
@FunctionalInterface
public interface Work {
    /** Does one short step, and tells whether more are needed. */
    boolean step();

    /** How far it has got, for work that can take long enough to ask. */
    default int percent() {
        return 0;
    }

    default void finish() {
        boolean more = true;
        while (more) {
            more = step();
        }
    }
}
