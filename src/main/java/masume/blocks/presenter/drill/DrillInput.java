package masume.blocks.presenter.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.play.Controller;
import masume.blocks.play.Run;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.HandlingChoice;
import masume.page.Environment;
import masume.page.time.Stopwatch;
import org.jspecify.annotations.Nullable;

/** Brings the player's keys to the attempt, with their own handling.  */
final class DrillInput {
    /** An action is here once for each key, finger or pad that holds it. */
    private final List<Action> held = new ArrayList<>();

    private final Stopwatch clock;
    private final HandlingChoice handling;
    private @Nullable Controller controller;

    DrillInput(Environment page) {
        clock = new Stopwatch(page.clock());
        handling = new HandlingChoice(page.settings());
        clock.start();
    }

    /** Null while no piece is to move. Keys that are down must be pressed anew, so that a retry starts clean. */
    void steer(@Nullable Run run) {
        controller = run == null ? null : new Controller(run, handling.get(), clock.millis());
        held.clear();
    }

    boolean isHolding() {
        return !held.isEmpty();
    }

    void advance() {
        if (controller != null && isHolding()) {
            controller.advanceTo(clock.millis());
        }
    }

    void press(Action action, double time) {
        Command command = action.command();
        if (controller != null && command != null) {
            if (!isHolding()) {
                // Nothing has happened since the last key, however long ago that was.
                controller.resume(handling.get(), clock.at(time));
            }
            held.add(action);
            controller.advanceTo(clock.at(time));
            controller.press(command);
        }
    }

    void release(Action action, double time) {
        Command command = action.command();
        if (controller != null && command != null && held.remove(action) && !held.contains(action)) {
            controller.advanceTo(clock.at(time));
            controller.release(command);
        }
    }
}
