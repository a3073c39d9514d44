package masume.blocks.presenter.controls;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.play.Controller;

/** Brings keys and buttons to a game, and knows which are down. That outlasts pauses and games. */
public final class ActionRouter implements PlayerInput {
    /** What the keys that do not steer mean on a page's screens. */
    public interface Screens {
        boolean isPlaying();

        /** The game's controller, brought up to the time of an input. */
        Controller controllerAt(double time);

        void togglePause();

        void restart();

        /** As {@link PlayerInput#proceed}. */
        boolean proceed();
    }

    /** Oldest first. An action is here once for each key, finger or pad that holds it. */
    private final List<Action> held = new ArrayList<>();

    private final Screens screens;
    private double steeredAt;

    public ActionRouter(Screens screens) {
        this.screens = screens;
    }

    @Override
    public boolean isPlaying() {
        return screens.isPlaying();
    }

    /** Play begins or goes on, with the keys that are down already. */
    public void handOver(Controller controller) {
        for (Action action : held) {
            if (action.command() != null) {
                controller.hold(action.command());
            }
        }
    }

    /** After a countdown, during which a held direction has counted toward its delay. */
    public void charge(Controller controller, double now) {
        controller.charge((int) (now - steeredAt));
    }

    private void noteDown(Action action, double time) {
        held.add(action);
        steeredAt = action == Action.LEFT || action == Action.RIGHT ? time : steeredAt;
    }

    @Override
    public void press(Action action, double time) {
        Command command = action.command();
        noteDown(action, time);
        if (action == Action.PAUSE) {
            screens.togglePause();
        } else if (action == Action.RESTART) {
            screens.restart();
        } else if (command != null && isPlaying()) {
            screens.controllerAt(time).press(command);
        }
    }

    @Override
    public void hold(Action action, double time) {
        Command command = action.command();
        noteDown(action, time);
        if (command != null && isPlaying()) {
            screens.controllerAt(time).hold(command);
        }
    }

    @Override
    public void release(Action action, double time) {
        Command command = action.command();
        held.remove(action);
        if (command != null && isPlaying() && !held.contains(action)) {
            screens.controllerAt(time).release(command);
        }
    }

    @Override
    public boolean proceed() {
        return screens.proceed();
    }
}
