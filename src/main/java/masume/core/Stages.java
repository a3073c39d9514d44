package masume.core;

import org.jspecify.annotations.Nullable;

/** Work in which what comes next depends on how the last part has turned out. */
public final class Stages implements Work {
    private Work current = () -> false;
    private @Nullable Runnable then;

    /** The action follows the work. Unless it names another stage, that was the last. */
    public void next(Work work, Runnable action) {
        current = work;
        then = action;
    }

    @Override
    public boolean step() {
        Runnable action = then;
        if (action != null && !current.step()) {
            then = null;
            action.run();
        }
        return then != null;
    }
}
