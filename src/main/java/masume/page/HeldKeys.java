package masume.page;

import java.util.ArrayList;
import java.util.List;

/**
 * Which keys are really down. Systems withhold releases: all of them while Command is held on a Mac or while a menu or
 * another window has the keyboard, and that of the first of two Shift keys on Windows.
 */
public final class HeldKeys {
    /** Keys go by {@code KeyboardEvent.code}. */
    public interface Listener {
        /** If it is not fresh, the key went down while this page could not see it. */
        void down(String code, boolean fresh, double time);

        void up(String code, double time);
    }

    /** One event, with the modifiers that the system says are down after it. */
    public record Stroke(String code, double time, boolean shift, boolean control, boolean meta) {}

    private final List<String> held = new ArrayList<>();
    private final Listener listener;

    public HeldKeys(Environment page, Listener listener) {
        this.listener = listener;
        page.visibility().onFocusChange(focused -> releaseAll(page.clock().now()));
        page.visibility().onHidden(() -> releaseAll(page.clock().now()));
    }

    public void press(Stroke stroke, boolean repeat) {
        correct(stroke);
        if (!repeat) {
            lift(stroke.code(), stroke.time());
        }
        if (!stroke.meta() && !held.contains(stroke.code())) {
            held.add(stroke.code());
            listener.down(stroke.code(), !repeat, stroke.time());
        }
    }

    public void release(Stroke stroke) {
        lift(stroke.code(), stroke.time());
        correct(stroke);
    }

    public void releaseAll(double time) {
        while (!held.isEmpty()) {
            lift(held.get(0), time);
        }
    }

    private void correct(Stroke stroke) {
        for (int i = held.size() - 1; i >= 0; i--) {
            String code = held.get(i);
            if (stroke.meta()
                    || (code.startsWith("Shift") && !stroke.shift())
                    || (code.startsWith("Control") && !stroke.control())) {
                lift(code, stroke.time());
            }
        }
    }

    private void lift(String code, double time) {
        if (held.remove(code)) {
            listener.up(code, time);
        }
    }
}
